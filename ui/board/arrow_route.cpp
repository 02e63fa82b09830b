#include "ui/board/arrow_route.h"

#include <QLineF>

#include <algorithm>
#include <limits>

namespace wings {
namespace {

qreal distanceBetween(QPointF a, QPointF b)
{
    return QLineF(a, b).length();
}

/// A cubic curve that swings out sideways, and whose shoulders sit nearer its ends when `square`.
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

} // namespace

QPolygonF routeArrow(const Canvas& canvas, const Arrow& arrow, const std::vector<Tag>& tags,
                     const QPolygonF& lines)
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

} // namespace wings
