#pragma once

#include "ui/board/board_widget.h"

namespace wings {

/// Names what the scene's colours mean, in one line from the left of `rect`.
void paintLegend(QPainter& painter, const QRectF& rect, const Scene& scene, const Theme& theme,
                 const Wording& wording, int fontPixels);

/// The legend of whatever a board shows.
class Legend : public QWidget {
public:
    Legend(const BoardWidget& board, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const BoardWidget& m_board;
};

} // namespace wings
