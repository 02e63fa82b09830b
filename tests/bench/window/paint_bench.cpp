#include "solve/generator.h"
#include "techniques/catalogue.h"
#include "tutor/patterns/walkthrough.h"
#include "ui/board/paint/board_painter.h"

#include <QImage>
#include <QPainter>
#include <benchmark/benchmark.h>

namespace wings {
namespace {

/// One stage of a Y-Wing, on the board that a 3840×2160 window at 200% has room for.
void paintStageAt4K(benchmark::State& state)
{
    constexpr int side = 930;
    Random random(1);
    const Position position = generate(Technique::YWing, random).stalled;
    const Stage stage =
        walkthrough(position, *findFirst(Technique::YWing, position)).at(state.range());
    state.SetLabel(idOf(stage.kind).toStdString());
    QImage image(2 * side, 2 * side, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    for ([[maybe_unused]] auto iteration : state) {
        QPainter painter(&image);
        paintBoard(painter, BoardGeometry({0, 0, side, side}), stage.scene, Theme::light(), {});
    }
}
BENCHMARK(paintStageAt4K)->DenseRange(0, 6)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace wings
