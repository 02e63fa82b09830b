#pragma once

#include "tutor/scene.h"
#include "ui/board/board_geometry.h"

#include <QPolygonF>

namespace wings {

/// The curve of an arrow from the rim of one mark to the rim of the other, as points evenly spread.
/// Of a few dozen bends, it takes the one that covers least of the digits on the way.
QPolygonF routeArrow(const BoardGeometry& geometry, const Scene& scene, const Arrow& arrow);

} // namespace wings
