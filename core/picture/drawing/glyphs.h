#pragma once

#include "grid/digit.h"
#include "solve/random.h"

#include <QFont>
#include <QPainterPath>

namespace wings::drawing {

/// The outline of `text`, centred on the origin, at the size at which an 8 is 1 high.
QPainterPath printed(const QFont& font, const QString& text);
/// The height of an 8, as a share of the font's pixel size.
double digitHeight(const QFont& font);
/// The same outline for a digit in pen, which never comes out twice alike.
QPainterPath handwritten(Digit digit, Random& random);

} // namespace wings::drawing
