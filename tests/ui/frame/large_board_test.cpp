#include "solve/generator.h"
#include "techniques/catalogue.h"
#include "tutor/patterns/walkthrough.h"
#include "ui/board/paint/board_painter.h"

#include <QPainter>
#include <QPicture>
#include <gtest/gtest.h>

namespace wings {
namespace {

constexpr int side = 900;

/// At twice the usual density, large digits and hatching are copied from stamps.
QImage doubled(const std::function<void(QPainter&)>& paint)
{
    QImage image(2 * side, 2 * side, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(2, 2);
    paint(painter);
    return image;
}

/// The colour of a cell seen from afar, which a shift of a pixel does not change.
QColor blur(const QImage& image, QRectF cell)
{
    const QRect pixels = QTransform::fromScale(2, 2).mapRect(cell).toRect();
    return image.copy(pixels)
        .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .pixelColor(0, 0);
}

TEST(LargeBoard, LooksTheSameStampedAsDrawnInEachThemeInTurn)
{
    Random random(1);
    const Position position = generate(Technique::YWing, random).stalled;
    const Scene scene = previewScene(position, findFirst(Technique::YWing, position).value());
    const BoardGeometry geometry({0, 0, side, side});
    for (const Theme* theme : {&Theme::light(), &Theme::dark()}) {
        const auto paint = [&](QPainter& painter) {
            paintBoard(painter, geometry, scene, *theme, {});
        };
        QPicture recording;
        QPainter recorder(&recording);
        paint(recorder);
        recorder.end();
        const QImage drawn = doubled([&](QPainter& painter) { recording.play(&painter); });
        const QImage stamped = doubled(paint);
        for (const Cell cell : allCells) {
            const QRectF rect = geometry.cellRect(cell);
            EXPECT_NEAR(blur(stamped, rect).lightness(), blur(drawn, rect).lightness(), 2)
                << toString(cell);
        }
    }
}

} // namespace
} // namespace wings
