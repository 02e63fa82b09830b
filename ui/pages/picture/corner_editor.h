#pragma once

#include "picture/reading/sighting.h"
#include "ui/theme/appearance.h"

#include <QImage>
#include <QWidget>

namespace wings {

/// A whole picture, with a grid over it whose four corners can be dragged.
///
/// Keys: Space takes the next corner, and the arrows move it, by small steps with Shift.
class CornerEditor : public QWidget {
public:
    explicit CornerEditor(const Appearance& appearance);

    /// With no corners, it starts from a square in the middle.
    void setPicture(const Pixels& picture, const std::optional<GridCorners>& corners);
    const GridCorners& corners() const { return m_corners; }
    /// Where a point of the picture, from 0 to 1 each way, is shown.
    QPointF shownAt(QPointF point) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRect pictureRect() const;
    void moveCorner(QPointF shown);

    const Appearance& m_appearance;
    QImage m_picture;
    /// At the size at which it was last shown.
    QImage m_scaled;
    GridCorners m_corners;
    std::size_t m_held = 0;
};

} // namespace wings
