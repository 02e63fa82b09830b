#include "ui/board/paint/canvas.h"

#include <QLineF>
#include <QPolygonF>

#include <algorithm>
#include <limits>

namespace wings {
namespace {

// An arrow is routed by trial. Two dozen curves are drawn between its ends, bent either way by
// more and more. Each is sampled along its length, and pays for every sample that would cover a
// digit, a tag or an earlier line, and a little for its bend. The cheapest is taken.

qreal distanceBetween(QPointF a, QPointF b)
{
    return QLineF(a, b).length();
}

/// A cubic curve that bends sideways. A `square` one has its control points near its ends.
struct Curve {
    QPointF from;
    QPointF to;
    qreal bend;
    bool square;

    QPointF at(qreal t) const
    {
        const QPointF along = to - from;
        const QPointF aside = QPointF(-along.y(), along.x()) * bend / distanceBetween(from, to);
        const qreal shoulder = square ? 0.06 : 0.3;
        const qreal s = 1 - t;
        return s * s * s * from + 3 * s * s * t * (from + shoulder * along + aside) +
               3 * s * t * t * (to - shoulder * along + aside) + t * t * t * to;
    }
};

/// How much a line through this point would hide.
qreal clutterAt(QPointF point, const BoardGeometry& geometry, const Scene& scene, CellSet involved)
{
    const std::optional<Candidate> place = geometry.placeAt(point);
    if (!place) {
        return 1;
    }
    if (scene.veiled.contains(place->cell)) {
        return 0;
    }
    const qreal size = geometry.cellSize();
    if (scene.position.valueAt(place->cell)) {
        const QPointF offset = point - geometry.cellRect(place->cell).center();
        return qAbs(offset.x()) < 0.2 * size && qAbs(offset.y()) < 0.24 * size ? 0.7 : 0;
    }
    const bool matters = involved.contains(place->cell);
    const qreal reach = (matters ? 0.17 : 0.11) * size;
    if (!scene.position.has(*place) || distanceBetween(point, geometry.centre(*place)) > reach) {
        return 0;
    }
    return matters ? 5 : 1.5;
}

/// The points of the curve outside both marks.
QPolygonF pointsOf(const Curve& curve, qreal spacing, qreal rim)
{
    const qreal length = distanceBetween(curve.from, curve.to) + qAbs(curve.bend);
    const int count = std::max(12, qRound(length / spacing));
    QPolygonF points;
    for (int index = 0; index <= count; ++index) {
        const QPointF point = curve.at(static_cast<qreal>(index) / count);
        if (distanceBetween(point, curve.from) >= rim && distanceBetween(point, curve.to) >= rim) {
            points << point;
        }
    }
    return points;
}

template <class Cost>
QPolygonF cheapestRoute(const Arrow& arrow, const BoardGeometry& geometry, const Cost& costAt)
{
    const qreal size = geometry.cellSize();
    const qreal rim = geometry.markRadius() * 1.1;
    Curve best{geometry.centre(arrow.from), geometry.centre(arrow.to), 0, false};
    const bool areNeighbours =
        arrow.from.cell == arrow.to.cell && distanceBetween(best.from, best.to) < 0.5 * size;
    qreal leastCost = std::numeric_limits<qreal>::max();
    for (const bool square : {false, true}) {
        for (const qreal bend :
             {0.2, -0.2, 0.3, -0.3, 0.45, -0.45, 0.6, -0.6, 0.8, -0.8, 1.05, -1.05}) {
            const Curve curve{best.from, best.to, bend * size, square};
            // Between neighbours in one cell, a flatter curve would be hidden by their two rings.
            const bool isHidden = areNeighbours && (qAbs(bend) < 0.4 || !square);
            qreal cost = 3 * qAbs(bend) + (square ? 1 : 0) + (isHidden ? 100 : 0);
            for (const QPointF point : pointsOf(curve, 0.1 * size, 1.1 * rim)) {
                cost += costAt(point);
            }
            if (cost < leastCost) {
                leastCost = cost;
                best = curve;
            }
        }
    }
    return pointsOf(best, 0.04 * size, rim);
}

/// The curve of an arrow from the rim of one mark to the rim of the other, as points evenly spread.
/// `lines` has the points of those already drawn.
QPolygonF routeArrow(const Canvas& canvas, const Arrow& arrow, const std::vector<Tag>& tags,
                     const QPolygonF& lines = {})
{
    const BoardGeometry& geometry = canvas.geometry;
    const Scene& scene = canvas.scene;
    const qreal size = geometry.cellSize();
    const CellSet involved = scene.involved();
    const bool isWithinCell = arrow.from.cell == arrow.to.cell;
    const auto costAt = [&](QPointF point) {
        const bool isUnderTag =
            std::ranges::any_of(tags, [&](const Tag& tag) { return tag.rect.contains(point); });
        const bool isOnLine = std::ranges::any_of(
            lines, [&](QPointF other) { return distanceBetween(point, other) < 0.07 * size; });
        const bool isAstray = isWithinCell && !geometry.cellRect(arrow.from.cell).contains(point);
        return (isUnderTag ? 2 : clutterAt(point, geometry, scene, involved)) + (isOnLine ? 3 : 0) +
               (isAstray ? 2 : 0);
    };
    return cheapestRoute(arrow, geometry, costAt);
}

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
