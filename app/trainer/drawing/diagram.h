#pragma once

#include "app/trainer/drawing/style.h"

#include <QPainter>

// What a teaching diagram, a hint or a player adds to a grid. None of it changes what a cell holds.
namespace wings::drawing {

/// Draws one thing at or from `cell`: a link, a band, a frame, a ring, a tag or a glow.
void annotate(QPainter& painter, const QRectF& cell, const Style& style, Random& random);
/// Covers a cell's background with hatching, a second colour or a flag in its corner.
void pattern(QPainter& painter, const QRectF& cell, const QColor& fill, Random& random);

/// Draws a disc, square or polygon for a mark to stand on. Returns its colour.
QColor badge(QPainter& painter, QPointF centre, double radius, Random& random);
/// Rings, slashes, crosses or underlines a digit of this height.
void emphasise(QPainter& painter, QPointF centre, double height, const QColor& colour,
               Random& random);

} // namespace wings::drawing
