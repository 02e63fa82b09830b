#pragma once

#include <QPainter>

#include <functional>

namespace wings {

/// A small drawing that is needed again and again. Among pixels it is traced once and then copied,
/// which is far quicker on a large screen. On paper it is drawn each time, and so stays sharp.
struct Stamp {
    /// Stamps of one name must look alike.
    QString name;
    /// The drawing keeps within these.
    QRectF bounds;
    std::function<void(QPainter& painter)> draw;

    /// Puts the drawing's origin at `place`, to the nearest pixel.
    void press(QPainter& painter, QPointF place) const;
};

} // namespace wings
