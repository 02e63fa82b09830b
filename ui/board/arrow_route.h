#pragma once

#include "ui/board/canvas.h"

#include <QPolygonF>

namespace wings {

/// The curve of an arrow from the rim of one mark to the rim of the other, as points evenly spread.
/// Of a few dozen bends, it takes the one that covers least of the digits and tags on the way,
/// and of `lines`, the points of those already drawn.
QPolygonF routeArrow(const Canvas& canvas, const Arrow& arrow, const std::vector<Tag>& tags,
                     const QPolygonF& lines = {});

} // namespace wings
