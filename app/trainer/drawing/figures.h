#pragma once

#include "app/trainer/drawing/style.h"
#include "grid/candidate.h"

#include <QPainterPath>

// Outlines of digits and words. Each is centred on the origin, at the size at which an 8 is 1 high.
namespace wings::drawing {

QPainterPath printed(const QFont& font, const QString& text);
/// A digit of a made-up typeface, about as bold as `weight`.
QPainterPath lettered(Digit digit, const Lettering& lettering, QFont::Weight weight);
/// A digit in pen, which never comes out twice alike.
QPainterPath handwritten(Digit digit, Random& random);

/// The height of an 8, as a share of the font's pixel size.
double digitHeight(const QFont& font);

} // namespace wings::drawing
