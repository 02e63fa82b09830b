#pragma once

#include "picture/reading/sighting.h"
#include "ui/board/board_widget.h"

#include <QImage>

namespace wings {

QImage imageOf(const Pixels& pixels);

/// The straightened picture, laid out as `board` is, with the same cursor and the same cells
/// flagged. A click on a cell moves the cursor there.
class PictureView : public QWidget {
public:
    PictureView(BoardWidget& board, QWidget* parent);

    void setPicture(const Pixels& straightened);
    QRect gridRect() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    BoardWidget& m_board;
    QImage m_picture;
    /// At the size at which it was last shown.
    QImage m_scaled;
};

} // namespace wings
