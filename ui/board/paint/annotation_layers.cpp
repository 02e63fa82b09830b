#include "tutor/scene/scene.h"
#include "ui/board/paint/canvas.h"
#include "ui/theme/appearance.h"

#include <QPainterPath>

namespace wings {
namespace {

QColor inkOf(Colour colour, const Theme& theme, float opacity)
{
    QColor ink = theme.hues.at(static_cast<std::size_t>(colour));
    ink.setAlphaF(opacity);
    return ink;
}

/// One tile of a colour's pattern, in a unit square.
QPainterPath tileOf(Colour colour)
{
    QPainterPath tile;
    const auto line = [&](QPointF from, QPointF to) {
        tile.moveTo(from);
        tile.lineTo(to);
    };
    switch (colour) {
    case Colour::Blue:
        line({0, 0.5}, {1, 0.5});
        break;
    case Colour::Orange:
        tile.addEllipse({0.5, 0.5}, 0.07, 0.07);
        break;
    case Colour::Green:
        line({0.5, 0}, {0.5, 1});
        break;
    case Colour::Purple:
        // The other way from the kill zone's hatching.
        line({0, 0}, {1, 1});
        break;
    case Colour::Yellow:
        line({0, 0.7}, {0.5, 0.3});
        tile.lineTo(1, 0.7);
        break;
    case Colour::Grey:
        line({0.25, 0.5}, {0.75, 0.5});
        line({0.5, 0.25}, {0.5, 0.75});
        break;
    }
    return tile;
}

QPainterPath polygonOf(int sides, qreal radius, qreal turn)
{
    QPolygonF corners;
    for (int corner = 0; corner <= sides; ++corner) {
        corners << QLineF::fromPolar(radius, turn + 360.0 * corner / sides).p2();
    }
    QPainterPath outline;
    outline.addPolygon(corners);
    outline.closeSubpath();
    return outline;
}

/// A mark is too small for a pattern, so its colour has a shape. None is a circle, which a
/// highlight and an argument use.
QPainterPath shapeOf(Colour colour, qreal radius)
{
    switch (colour) {
    case Colour::Blue:
        return polygonOf(4, 1.22 * radius, 45);
    case Colour::Orange:
        return polygonOf(4, 1.25 * radius, 0);
    case Colour::Green:
        return polygonOf(6, 1.1 * radius, 0);
    case Colour::Purple:
        return polygonOf(5, 1.12 * radius, 90);
    case Colour::Yellow:
        return polygonOf(3, 1.45 * radius, 270).translated(0, -0.12 * radius);
    case Colour::Grey:
        break;
    }
    return polygonOf(3, 1.45 * radius, 90).translated(0, 0.12 * radius);
}

} // namespace

void paintPattern(QPainter& painter, const QRectF& rect, Colour colour, const Theme& theme,
                  qreal tileSide)
{
    painter.save();
    painter.setClipRect(rect, Qt::IntersectClip);
    painter.fillRect(rect, inkOf(colour, theme, 0.2F));
    QPainterPath pattern;
    const QPainterPath tile = tileOf(colour);
    for (int row = 0; row * tileSide < rect.height(); ++row) {
        for (int column = 0; column * tileSide < rect.width(); ++column) {
            pattern.addPath(tile.translated(column, row));
        }
    }
    painter.translate(rect.topLeft());
    painter.scale(tileSide, tileSide);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(pattern, QPen(inkOf(colour, theme, 0.3F), 0.13, Qt::SolidLine, Qt::FlatCap));
    painter.restore();
}

void paintShape(QPainter& painter, QPointF centre, qreal radius, Colour colour, const Theme& theme)
{
    const QPainterPath shape = shapeOf(colour, radius).translated(centre);
    painter.fillPath(shape, theme.surface);
    painter.fillPath(shape, inkOf(colour, theme, 0.35F));
    painter.strokePath(shape, QPen(inkOf(colour, theme, 1), radius / 7, Qt::SolidLine, Qt::RoundCap,
                                   Qt::RoundJoin));
}

void paintCellColours(const Canvas& canvas)
{
    const QRectF square(0, 0, canvas.cells(1), canvas.cells(1));
    for (const auto& [cell, colour] : canvas.scene.annotations.cellColours) {
        const CachedDrawing pattern{
            QString("pattern %1 %2").arg(square.width()).arg(inkOf(colour, canvas.theme, 1).rgba()),
            square, [&, shown = colour](QPainter& painter) {
                paintPattern(painter, square, shown, canvas.theme, square.width() / 6);
            }};
        pattern.paintAt(canvas.painter, canvas.geometry.cellRect(cell).topLeft());
    }
}

void paintMarkColours(const Canvas& canvas)
{
    for (const auto& [candidate, colour] : canvas.scene.annotations.candidateColours) {
        paintShape(canvas.painter, canvas.geometry.centre(candidate), canvas.geometry.markRadius(),
                   colour, canvas.theme);
    }
}

void paintNotes(const Canvas& canvas)
{
    const Scene& scene = canvas.scene;
    QPainter& painter = canvas.painter;
    const qreal radius = canvas.geometry.markRadius();
    for (const Candidate note : scene.annotations.cornerNotes.list()) {
        const QPointF centre = canvas.geometry.centre(placeOfNote(scene, note));
        // A mark of the same digit is drawn here already.
        if (scene.veiled.contains(note.cell) || !scene.position.has(note)) {
            if (scene.litNotes.contains(note.digit)) {
                painter.setPen(QPen(canvas.theme.picked.ink, canvas.cells(0.024)));
                painter.setBrush(canvas.theme.surface);
                painter.drawEllipse(centre, 1.1 * radius, 1.1 * radius);
            }
            painter.setPen(canvas.theme.entry);
            painter.setFont(programFont(qRound(canvas.cells(0.225)), QFont::DemiBold));
            painter.drawText(
                QRectF(centre, centre).adjusted(-2 * radius, -2 * radius, 2 * radius, 2 * radius),
                Qt::AlignCenter, QString::number(note.digit.value()));
        }
        // The line under it is what tells a note from a mark.
        painter.setPen(QPen(canvas.theme.entry, canvas.cells(0.024), Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(centre + radius * QPointF(-0.42, 0.8),
                         centre + radius * QPointF(0.42, 0.8));
    }
}

} // namespace wings
