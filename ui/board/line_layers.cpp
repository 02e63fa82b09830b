#include "ui/board/arrow_route.h"
#include "ui/board/canvas.h"

#include <algorithm>

namespace wings {
namespace {

void paintArrow(const Canvas& canvas, const Arrow& arrow, const std::vector<Tag>& tags)
{
    QPolygonF points = routeArrow(canvas, arrow, tags);
    points.resize(qRound(static_cast<qreal>(points.size()) * canvas.progress(arrow.beat)));
    if (points.size() < 2) {
        return;
    }
    const QPointF tip = points.last();
    const qreal headLength = canvas.cells(0.15);
    while (points.size() > 1 && QLineF(points.last(), tip).length() < 0.8 * headLength) {
        points.removeLast();
    }
    const QPointF back = (points.last() - tip) * headLength / QLineF(points.last(), tip).length();
    const QPointF aside = QPointF(-back.y(), back.x()) * 0.45;

    QPainter& painter = canvas.painter;
    const QColor& colour = canvas.theme.swatch(arrow.tone).line;
    // Solid in every case, since a dashed line means "not both".
    painter.setPen(QPen(colour, canvas.cells(0.03), Qt::SolidLine, Qt::FlatCap));
    painter.drawPolyline(points);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({tip, tip + back + aside, tip + back - aside}));
}

} // namespace

QPen penOf(const Link& link, const Theme& theme, qreal width)
{
    QPen pen(theme.text, width, Qt::SolidLine, Qt::FlatCap);
    if (link.kind == Link::Kind::NotBoth) {
        pen.setColor(theme.accent);
        pen.setDashPattern({2.2, 1.8});
    } else if (link.kind == Link::Kind::Group) {
        QColor pale = theme.text;
        pale.setAlphaF(0.22F);
        pen = QPen(pale, 6 * width, Qt::SolidLine, Qt::RoundCap);
    }
    return pen;
}

void paintLinks(const Canvas& canvas, const std::vector<Tag>& tags)
{
    // A line within one cell is easily hidden, so those come last, and keep clear of the others.
    std::vector<Link> links = canvas.scene.links;
    const auto isLong = [](const Link& link) { return link.one.cell != link.other.cell; };
    std::ranges::stable_partition(links, isLong);
    QPolygonF drawn;
    for (const Link& link : links) {
        canvas.painter.setPen(penOf(link, canvas.theme, canvas.cells(0.028)));
        if (link.kind == Link::Kind::Group) {
            canvas.painter.drawLine(canvas.geometry.centre(link.one),
                                    canvas.geometry.centre(link.other));
            continue;
        }
        QPolygonF inCell = isLong(link) ? QPolygonF() : drawn;
        inCell.removeIf([&](QPointF point) {
            return !canvas.geometry.cellRect(link.one.cell).contains(point);
        });
        const QPolygonF route = routeArrow(canvas, {link.one, link.other}, tags, inCell);
        canvas.painter.drawPolyline(route);
        drawn += route;
    }
}

void paintArrows(const Canvas& canvas, const std::vector<Tag>& tags)
{
    for (const Arrow& arrow : canvas.scene.arrows) {
        paintArrow(canvas, arrow, tags);
    }
}

} // namespace wings
