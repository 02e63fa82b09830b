#include "app/trainer/drawing/camera.h"
#include "picture/reading/picture_reader.h"
#include "tests/support/drawn_puzzles.h"

#include <QGuiApplication>
#include <benchmark/benchmark.h>

namespace wings {
namespace {

/// From the file's bytes to the doubts.
void timeReading(benchmark::State& state, const QByteArray& file, const Draft& shown)
{
    if (readPicture(file).draft.toPosition() != shown.toPosition()) {
        state.SkipWithError("The picture was misread");
    }
    for ([[maybe_unused]] auto turn : state) {
        benchmark::DoNotOptimize(readPicture(file));
    }
}

void phoneScreenshot(benchmark::State& state)
{
    const Draft game = drawn::game(1);
    timeReading(state, drawn::fileOf(drawn::onPhone(drawn::grid(game, drawn::plainStyle(117)))),
                game);
}
BENCHMARK(phoneScreenshot)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime();

/// It lies on its side, so that its cells are read twice.
void twelveMegapixelPhoto(benchmark::State& state)
{
    Random random(1);
    const Draft puzzle = drawn::puzzle(1);
    const QImage page = drawing::posed(drawn::grid(puzzle, drawn::plainStyle(220)),
                                       {.turn = 97, .tilt = 0.1, .curl = 0.02}, {4000, 3000});
    timeReading(state, drawn::fileOf(drawing::photographed(page, 3, random), "JPEG"), puzzle);
}
BENCHMARK(twelveMegapixelPhoto)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime();

} // namespace
} // namespace wings

int main(int argc, char* argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
