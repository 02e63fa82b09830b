#include "ui/board/paint/canvas.h"

#include <QLineF>
#include <QPolygonF>

#include <algorithm>
#include <limits>

namespace wings {
namespace {

// An arrow is routed by trial. Two dozen curves are drawn between its ends, bent either way by
// more and more. Each is sampled along its length, and pays for every sample that would cover a
// digit, a tag or an earlier line, and a little for its bend. The cheapest is taken. Its head
// may touch no digit that the scene speaks of, and where its line must cross one, it breaks off.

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

/// The head of an arrow that ends as these points do, which it takes the place of the last of.
QPolygonF takeHead(QPolygonF& points, qreal length)
{
    if (points.size() < 2) {
        return {};
    }
    const QPointF tip = points.last();
    while (points.size() > 1 && distanceBetween(points.last(), tip) < 0.8 * length) {
        points.removeLast();
    }
    const QPointF back = (points.last() - tip) * length / distanceBetween(points.last(), tip);
    const QPointF aside = QPointF(-back.y(), back.x()) * 0.45;
    return QPolygonF({tip, tip + back + aside, tip + back - aside});
}

/// `costAt` prices a point of a curve, and `isAllowed` has the last word on a whole one.
template <class Cost, class Test>
QPolygonF cheapestRoute(const Arrow& arrow, const BoardGeometry& geometry, const Cost& costAt,
                        const Test& isAllowed)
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
            if (cost < leastCost && !isAllowed(pointsOf(curve, 0.04 * size, rim))) {
                cost += 1000;
            }
            if (cost < leastCost) {
                leastCost = cost;
                best = curve;
            }
        }
    }
    return pointsOf(best, 0.04 * size, rim);
}

/// Routes the links and arrows of one board.
class Router {
public:
    Router(const Canvas& canvas, const std::vector<Tag>& tags)
        : m_canvas(canvas),
          m_tags(tags),
          m_spoken(spokenDigits(canvas)),
          m_involved(canvas.scene.involved())
    {
    }

    DrawnLine route(const Link& link)
    {
        // A line within one cell is easily hidden, so it keeps clear of the others there.
        QPolygonF inCell = link.one.cell == link.other.cell ? m_drawn : QPolygonF();
        inCell.removeIf([&](QPointF point) {
            return !m_canvas.geometry.cellRect(link.one.cell).contains(point);
        });
        const QPolygonF points =
            curveOf({link.one, link.other}, inCell, [](const QPolygonF&) { return true; });
        m_drawn += points;
        return {piecesOf(points), penOf(link, m_canvas.theme, m_canvas.cells(0.028))};
    }

    DrawnLine route(const Arrow& arrow) const
    {
        const qreal headLength = m_canvas.cells(0.13);
        QPolygonF points = curveOf(arrow, {}, [&](QPolygonF curve) {
            return !touchesAny(takeHead(curve, headLength), m_spoken);
        });
        points.resize(qRound(static_cast<qreal>(points.size()) * m_canvas.progress(arrow.beat)));
        const QPolygonF head = takeHead(points, headLength);
        // Solid in every case, since a dashed line means "not both".
        return {piecesOf(points),
                QPen(m_canvas.theme.swatch(arrow.tone).line, m_canvas.cells(0.03), Qt::SolidLine,
                     Qt::FlatCap),
                head};
    }

private:
    /// From the rim of one mark to the rim of the other, as points evenly spread.
    template <class Test>
    QPolygonF curveOf(const Arrow& arrow, const QPolygonF& lines, const Test& isAllowed) const
    {
        const BoardGeometry& geometry = m_canvas.geometry;
        const bool isWithinCell = arrow.from.cell == arrow.to.cell;
        const auto costAt = [&](QPointF point) {
            const bool isUnderTag = std::ranges::any_of(
                m_tags, [&](const Tag& tag) { return tag.rect.contains(point); });
            const bool isOnLine = std::ranges::any_of(lines, [&](QPointF other) {
                return distanceBetween(point, other) < m_canvas.cells(0.07);
            });
            const bool isAstray =
                isWithinCell && !geometry.cellRect(arrow.from.cell).contains(point);
            return (isUnderTag ? 2 : clutterAt(point, geometry, m_canvas.scene, m_involved)) +
                   (isOnLine ? 3 : 0) + (isAstray ? 2 : 0);
        };
        return cheapestRoute(arrow, geometry, costAt, isAllowed);
    }

    std::vector<QPolygonF> piecesOf(const QPolygonF& points) const
    {
        const qreal margin = m_canvas.cells(0.015);
        std::vector<QPolygonF> pieces(1);
        for (qsizetype at = 1; at < points.size(); ++at) {
            const QRectF bounds = QRectF(points[at - 1], points[at])
                                      .normalized()
                                      .adjusted(-margin, -margin, margin, margin);
            if (std::ranges::any_of(m_spoken,
                                    [&](const QRectF& ink) { return ink.intersects(bounds); })) {
                pieces.emplace_back();
            } else if (pieces.back().isEmpty()) {
                pieces.back() << points[at - 1] << points[at];
            } else {
                pieces.back() << points[at];
            }
        }
        std::erase(pieces, QPolygonF());
        return pieces;
    }

    const Canvas& m_canvas;
    const std::vector<Tag>& m_tags;
    std::vector<QRectF> m_spoken;
    CellSet m_involved;
    /// The points of the links so far.
    QPolygonF m_drawn;
};

} // namespace

bool touchesAny(const QPolygonF& shape, const std::vector<QRectF>& rects)
{
    const QRectF bounds = shape.boundingRect();
    return std::ranges::any_of(rects, [&](const QRectF& rect) {
        return rect.intersects(bounds) && shape.intersects(QPolygonF(rect));
    });
}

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

std::vector<DrawnLine> routeLines(const Canvas& canvas, const std::vector<Tag>& tags)
{
    std::vector<Link> links = canvas.scene.links;
    std::erase_if(links, [](const Link& link) { return link.kind == Link::Kind::Group; });
    std::ranges::stable_partition(
        links, [](const Link& link) { return link.one.cell != link.other.cell; });
    Router router(canvas, tags);
    std::vector<DrawnLine> routes;
    routes.reserve(links.size() + canvas.scene.arrows.size());
    for (const Link& link : links) {
        routes.push_back(router.route(link));
    }
    for (const Arrow& arrow : canvas.scene.arrows) {
        routes.push_back(router.route(arrow));
    }
    return routes;
}

void paintLines(const Canvas& canvas, const std::vector<DrawnLine>& routes)
{
    QPainter& painter = canvas.painter;
    for (const auto& [pieces, pen, head] : routes) {
        painter.setPen(pen);
        for (const QPolygonF& piece : pieces) {
            painter.drawPolyline(piece);
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(pen.color());
        painter.drawPolygon(head);
    }
}

void paintGroups(const Canvas& canvas)
{
    for (const Link& link : canvas.scene.links) {
        if (link.kind == Link::Kind::Group) {
            canvas.painter.setPen(penOf(link, canvas.theme, canvas.cells(0.028)));
            canvas.painter.drawLine(canvas.geometry.centre(link.one),
                                    canvas.geometry.centre(link.other));
        }
    }
}

} // namespace wings
