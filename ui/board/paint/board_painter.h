#pragma once

#include "grid/candidate.h"
#include "text/wording.h"
#include "ui/theme/theme.h"

#include <QRectF>

#include <limits>
#include <optional>

class QPainter;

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
    /// Where the scene has it, which is elsewhere if it is written large.
    QPointF centre(Candidate candidate, const Scene& scene) const;
    /// The font's size for a cell of so many candidates, written large.
    qreal largeSize(int count) const;
    /// The radius of the disc or ring round a marked candidate.
    qreal markRadius() const { return m_cellSize * 0.15; }

    /// The cell and keypad place under a point.
    std::optional<Candidate> placeAt(QPointF point) const;

private:
    QPointF m_origin;
    qreal m_cellSize;
};

/// What a live board adds to its scene. The default is a still picture.
struct BoardOverlay {
    /// How far the scene has been played. What belongs to beat n comes in between n - 1 and n.
    qreal beat = std::numeric_limits<qreal>::max();
    CellSet fading;
    qreal fadeOpacity = 1;
    /// The cell whose peers are lit.
    std::optional<Cell> looking;
    CellSet spotlight;
    CellSet selection;
    std::optional<Cell> cursor;
    std::optional<Cell> hoveredCell;
    std::optional<Candidate> hoveredCandidate;
};

/// A tick that fits a disc of this radius.
void paintTickMark(QPainter& painter, QPointF centre, qreal radius, const QColor& colour);

/// A pattern's shape alone, small: its cells as dots, its arms, and a cross for each target.
void paintEmblem(QPainter& painter, const QRectF& square, const Scene& scene, const Theme& theme);

/// The one painter, for the screen, pictures and pages.
void paintBoard(QPainter& painter, const BoardGeometry& geometry, const Scene& scene,
                const Theme& theme, const Wording& wording, const BoardOverlay& overlay = {});

} // namespace wings
