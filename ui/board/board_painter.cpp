#include "ui/board/board_painter.h"

#include "ui/board/canvas.h"

namespace wings {
namespace {

void paintTick(const Canvas& canvas, Cell cell)
{
    const QPointF centre = canvas.geometry.cellRect(cell).topRight() +
                           QPointF(-canvas.cells(0.07), canvas.cells(0.07));
    const qreal radius = canvas.cells(0.085);
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(canvas.theme.mutedText);
    canvas.painter.drawEllipse(centre, radius, radius);
    paintTickMark(canvas.painter, centre, radius, canvas.theme.surface);
}

void frameCell(const Canvas& canvas, Cell cell, const QColor& colour, qreal width, qreal outset)
{
    const qreal out = canvas.cells(outset);
    canvas.painter.setPen(QPen(colour, canvas.cells(width)));
    canvas.painter.setBrush(Qt::NoBrush);
    canvas.painter.drawRoundedRect(canvas.geometry.cellRect(cell).adjusted(-out, -out, out, out),
                                   canvas.cells(0.1), canvas.cells(0.1));
}

void paintPointers(const Canvas& canvas)
{
    const BoardOverlay& overlay = canvas.overlay;
    const Theme& theme = canvas.theme;
    if (overlay.hoveredCell) {
        frameCell(canvas, *overlay.hoveredCell, theme.accent, 0.025, -0.015);
    }
    if (overlay.hoveredCandidate) {
        const qreal radius = 1.15 * canvas.geometry.markRadius();
        canvas.painter.setPen(QPen(theme.accent, canvas.cells(0.025)));
        canvas.painter.setBrush(Qt::NoBrush);
        canvas.painter.drawEllipse(canvas.geometry.centre(*overlay.hoveredCandidate), radius,
                                   radius);
    }
    if (overlay.spotlight.size() < 9) {
        for (const Cell cell : overlay.spotlight) {
            frameCell(canvas, cell, theme.accent, 0.06, 0.04);
        }
    }
    if (overlay.cursor) {
        frameCell(canvas, *overlay.cursor, theme.text, 0.045, 0.015);
    }
}

} // namespace

void paintTickMark(QPainter& painter, QPointF centre, qreal radius, const QColor& colour)
{
    painter.setPen(QPen(colour, 0.22 * radius, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(
        QPolygonF({centre + radius * QPointF(-0.42, 0.02), centre + radius * QPointF(-0.12, 0.32),
                   centre + radius * QPointF(0.44, -0.3)}));
}

void paintBoard(QPainter& painter, const BoardGeometry& geometry, const Scene& scene,
                const Theme& theme, const Wording& wording, const BoardOverlay& overlay)
{
    const Canvas canvas{painter, geometry, scene, theme, wording, overlay};
    painter.save();
    paintTints(canvas);
    paintCellColours(canvas);
    paintGrid(canvas);
    paintRegionEdges(canvas);
    paintRoles(canvas);
    paintSelection(canvas);
    paintPointers(canvas);
    paintAxisLabels(canvas);
    const std::vector<Tag> tags = placeTags(canvas);
    paintLinks(canvas, tags);
    for (const Cell cell : scene.ticked) {
        paintTick(canvas, cell);
    }
    paintArrows(canvas, tags);
    paintTags(canvas, tags);
    paintMarkColours(canvas);
    paintDigits(canvas);
    paintNotes(canvas);
    painter.restore();
}

} // namespace wings
