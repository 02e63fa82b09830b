#include "ui/board/board_geometry.h"

#include <algorithm>
#include <cmath>

namespace wings {
namespace {

// In cell widths.
constexpr qreal labelRoom = 0.42;
constexpr qreal farRoom = 0.12;
constexpr qreal keypadPitch = 0.29;

} // namespace

BoardGeometry::BoardGeometry(const QRectF& area)
    : m_cellSize(std::max(
          1.0, std::floor(std::min(area.width(), area.height()) / (labelRoom + 9 + farRoom))))
{
    const qreal inset = m_cellSize * (labelRoom - (labelRoom + 9 + farRoom) / 2);
    m_origin = (area.center() + QPointF(inset, inset)).toPoint();
}

qreal BoardGeometry::labelMargin() const
{
    return m_cellSize * labelRoom;
}

QRectF BoardGeometry::gridRect() const
{
    return {m_origin, QSizeF(9, 9) * m_cellSize};
}

QRectF BoardGeometry::cellRect(Cell cell) const
{
    return {m_origin + QPointF(cell.column(), cell.row()) * m_cellSize, QSizeF(1, 1) * m_cellSize};
}

QPointF BoardGeometry::centre(Candidate candidate) const
{
    const QPoint key(candidate.digit.index() % 3 - 1, candidate.digit.index() / 3 - 1);
    return cellRect(candidate.cell).center() + QPointF(key) * keypadPitch * m_cellSize;
}

std::optional<Candidate> BoardGeometry::placeAt(QPointF point) const
{
    const QPointF inCells = (point - m_origin) / m_cellSize;
    if (std::min(inCells.x(), inCells.y()) < 0 || std::max(inCells.x(), inCells.y()) >= 9) {
        return std::nullopt;
    }
    const Cell cell = Cell::at(static_cast<int>(inCells.y()), static_cast<int>(inCells.x()));
    const QPointF inKeys = (point - cellRect(cell).center()) / (keypadPitch * m_cellSize);
    const auto key = [](qreal offset) { return std::clamp(qRound(offset), -1, 1) + 1; };
    return Candidate{cell, Digit::fromIndex(3 * key(inKeys.y()) + key(inKeys.x()))};
}

} // namespace wings
