#pragma once

#include "grid/candidate.h"

#include <QRectF>

#include <optional>

namespace wings {

/// Where everything on a board lies. The grid is square, with a margin for its labels on the left
/// and above, and its cells are a whole number of pixels wide so that the lines stay sharp.
class BoardGeometry {
public:
    explicit BoardGeometry(const QRectF& area);

    qreal cellSize() const { return m_cellSize; }
    qreal labelMargin() const;
    QRectF gridRect() const;
    QRectF cellRect(Cell cell) const;
    /// Candidates sit in their keypad places: 1 at the top left, 9 at the bottom right.
    QPointF centre(Candidate candidate) const;
    /// The radius of the disc or ring round a marked candidate.
    qreal markRadius() const { return m_cellSize * 0.15; }

    /// The cell and keypad place under a point.
    std::optional<Candidate> placeAt(QPointF point) const;

private:
    QPointF m_origin;
    qreal m_cellSize;
};

} // namespace wings
