#pragma once

#include "text/wording.h"
#include "ui/board/board_geometry.h"
#include "ui/theme/theme.h"

#include <limits>

class QPainter;

namespace wings {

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

/// The one painter, for the screen, pictures and pages.
void paintBoard(QPainter& painter, const BoardGeometry& geometry, const Scene& scene,
                const Theme& theme, const Wording& wording, const BoardOverlay& overlay = {});

} // namespace wings
