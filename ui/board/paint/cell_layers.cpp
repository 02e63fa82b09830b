#include "ui/board/paint/canvas.h"

#include <cmath>
#include <utility>

namespace wings {
namespace {

QColor mixed(const QColor& base, const QColor& tint, float share)
{
    return QColor::fromRgbF(std::lerp(base.redF(), tint.redF(), share),
                            std::lerp(base.greenF(), tint.greenF(), share),
                            std::lerp(base.blueF(), tint.blueF(), share));
}

/// A cell's tints are mixed here and filled once, since blending pixels is slow on a large screen.
QColor backgroundOf(const Canvas& canvas, Cell cell)
{
    const Theme& theme = canvas.theme;
    const BoardOverlay& overlay = canvas.overlay;
    QColor colour = canvas.scene.zone.contains(cell) ? theme.strike.fill : theme.surface;
    for (const Region& region : canvas.scene.regions) {
        if (region.cells.contains(cell) && !region.isScattered) {
            colour = mixed(colour, theme.swatch(region.tone).line, 0.1F);
        }
    }
    if (overlay.looking == cell || (overlay.spotlight | overlay.selection).contains(cell)) {
        return mixed(colour, theme.accent, 0.16F);
    }
    // Shading would muddy a colour of the learner's.
    const bool isSeen = overlay.looking && sees(*overlay.looking, cell) &&
                        !canvas.scene.annotations.cellColours.contains(cell);
    return isSeen ? mixed(colour, theme.accent, 0.08F) : colour;
}

/// A width that is a whole number of device pixels, so that every line comes out alike.
qreal crispWidth(const QPainter& painter, qreal width)
{
    const qreal scale = painter.deviceTransform().m11();
    return std::max(1.0, std::round(width * scale)) / scale;
}

bool holds(CellSet cells, int row, int column)
{
    return row >= 0 && row < 9 && column >= 0 && column < 9 &&
           cells.contains(Cell::at(row, column));
}

/// The straight runs of a region's border that face one way, moved in by `inset` cell widths.
QList<QLineF> borderRuns(CellSet cells, bool horizontal, int facing, qreal inset)
{
    const auto inside = [&](int line, int along) {
        return horizontal ? holds(cells, line, along) : holds(cells, along, line);
    };
    QList<QLineF> runs;
    for (int line = 0; line < 9; ++line) {
        const auto isBorder = [&](int along) {
            return inside(line, along) && !inside(line + facing, along);
        };
        const qreal across = line + 0.5 + facing * (0.5 - inset);
        for (int start = 0; start < 9; ++start) {
            if (!isBorder(start) || isBorder(start - 1)) {
                continue;
            }
            int end = start;
            while (isBorder(end)) {
                ++end;
            }
            // A run reaches on round an inner corner, and stops short of an outer one.
            const qreal from = start + (inside(line, start - 1) ? -inset : inset);
            const qreal to = end + (inside(line, end) ? inset : -inset);
            runs << (horizontal ? QLineF(from, across, to, across)
                                : QLineF(across, from, across, to));
        }
    }
    return runs;
}

/// Draws a line round `cells` with the painter's pen, moved in by `inset` cell widths.
void paintBorder(const Canvas& canvas, CellSet cells, qreal inset)
{
    const QPointF origin = canvas.geometry.gridRect().topLeft();
    const qreal size = canvas.geometry.cellSize();
    canvas.painter.setRenderHint(QPainter::Antialiasing, false);
    for (const bool horizontal : {true, false}) {
        for (const int facing : {-1, 1}) {
            for (const QLineF& run : borderRuns(cells, horizontal, facing, inset)) {
                canvas.painter.drawLine(origin + run.p1() * size, origin + run.p2() * size);
            }
        }
    }
    canvas.painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace

void paintHatch(QPainter& painter, const QRectF& rect, const Theme& theme, int stripes)
{
    const qreal side = rect.width();
    painter.setPen(QPen(theme.strike.line, std::max(1.0, side / 70), Qt::SolidLine, Qt::FlatCap));
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const qreal reach = side * (stripe + 0.5) / stripes;
        painter.drawLine(rect.topLeft() + QPointF(reach, 0), rect.topLeft() + QPointF(0, reach));
        painter.drawLine(rect.bottomRight() - QPointF(reach, 0),
                         rect.bottomRight() - QPointF(0, reach));
    }
}

void paintRoleCell(QPainter& painter, const QRectF& rect, Role::Look look, const Theme& theme,
                   qreal edgeWidth)
{
    const Swatch& swatch = theme.swatch(look);
    QPen edge(swatch.line, look == Role::Look::Picked ? 0.6 * edgeWidth : edgeWidth);
    if (look == Role::Look::Fault) {
        edge.setColor(swatch.ink);
        edge.setDashPattern({2, 2});
    }
    const qreal inset = 0.6 * edgeWidth;
    const qreal radius = 2 * edgeWidth;
    painter.setPen(edge);
    painter.setBrush(swatch.fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
}

void paintTints(const Canvas& canvas)
{
    canvas.painter.setRenderHint(QPainter::Antialiasing, false);
    // Neighbours of one colour are filled together, since long rows of pixels fill faster.
    QRectF run;
    for (const Cell cell : allCells) {
        const QColor colour = backgroundOf(canvas, cell);
        run |= canvas.geometry.cellRect(cell);
        if (cell.column() == 8 ||
            colour != backgroundOf(canvas, Cell::at(cell.row(), cell.column() + 1))) {
            canvas.painter.fillRect(std::exchange(run, {}), colour);
        }
    }
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    for (const Region& region : canvas.scene.regions) {
        for (const Cell cell : region.isScattered ? region.cells : CellSet()) {
            const qreal inset = canvas.cells(0.05);
            canvas.painter.setPen(Qt::NoPen);
            canvas.painter.setBrush(canvas.theme.swatch(region.tone).fill);
            canvas.painter.drawRoundedRect(
                canvas.geometry.cellRect(cell).adjusted(inset, inset, -inset, -inset), 2 * inset,
                2 * inset);
        }
    }
    const QRectF square(0, 0, canvas.cells(1), canvas.cells(1));
    const CachedDrawing hatch{
        QString("hatch %1 %2").arg(square.width()).arg(canvas.theme.strike.line.rgba()), square,
        [&](QPainter& painter) { paintHatch(painter, square, canvas.theme, 7); }};
    for (const Cell cell : canvas.scene.zone) {
        hatch.paintAt(canvas.painter, canvas.geometry.cellRect(cell).topLeft());
    }
}

void paintGrid(const Canvas& canvas)
{
    QPainter& painter = canvas.painter;
    const QRectF grid = canvas.geometry.gridRect();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const bool boxes : {false, true}) {
        const qreal width =
            crispWidth(painter, boxes ? std::max(2.0, canvas.cells(0.028)) : canvas.cells(0.012));
        const QColor& colour = boxes ? canvas.theme.boxLine : canvas.theme.cellLine;
        const QPointF corner = grid.topLeft() - QPointF(width, width) / 2;
        for (int line = 0; line <= 9; line += boxes ? 3 : 1) {
            const qreal offset = canvas.cells(line);
            const qreal length = grid.width() + width;
            painter.fillRect(QRectF(corner + QPointF(offset, 0), QSizeF(width, length)), colour);
            painter.fillRect(QRectF(corner + QPointF(0, offset), QSizeF(length, width)), colour);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintRegionEdges(const Canvas& canvas)
{
    for (const Region& region : canvas.scene.regions) {
        if (region.isScattered) {
            continue;
        }
        canvas.painter.setPen(
            QPen(mixed(canvas.theme.surface, canvas.theme.swatch(region.tone).line, 0.8F),
                 crispWidth(canvas.painter, canvas.cells(0.022)), lineStyleOf(region.tone)));
        paintBorder(canvas, region.cells, region.tone == Tone::Second ? 0.07 : 0.04);
    }
}

void paintSelection(const Canvas& canvas)
{
    canvas.painter.setPen(
        QPen(canvas.theme.accent, crispWidth(canvas.painter, canvas.cells(0.045))));
    paintBorder(canvas, canvas.overlay.selection, 0.025);
}

void paintTargets(const Canvas& canvas)
{
    const qreal edge = canvas.cells(0.04);
    const qreal inset = 0.6 * edge;
    canvas.painter.setPen(QPen(canvas.theme.strike.ink, edge));
    canvas.painter.setBrush(Qt::NoBrush);
    for (const Cell cell : canvas.scene.targets | canvas.scene.struck().cells()) {
        canvas.painter.drawRoundedRect(
            canvas.geometry.cellRect(cell).adjusted(inset, inset, -inset, -inset), 2 * edge,
            2 * edge);
    }
}

void paintRoles(const Canvas& canvas)
{
    for (const auto& [cell, role] : canvas.scene.roles) {
        const QRectF rect = canvas.geometry.cellRect(cell);
        const qreal edge = canvas.cells(0.04);
        if (!role.recedes) {
            paintRoleCell(canvas.painter, rect, role.look, canvas.theme, edge);
        }
    }
}

} // namespace wings
