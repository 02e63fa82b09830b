#pragma once

#include "solve/random.h"

#include <QImage>

namespace wings::drawing {

/// What a chat program makes of a picture: a smaller JPEG, of a quality from 0 to 100.
QImage recompressed(const QImage& image, double scale, int quality);

/// The coloured edges that text has on a screen which lights its red and blue dots apart.
QImage fringed(const QImage& image);

/// What a poor press makes of a page: ink that has run by about this many pixels, or is patchy.
QImage worn(const QImage& page, double run, Random& random);

/// With the detail that is left of a page which curls away, to this share of its width or height.
QImage foreshortened(const QImage& page, double share, Qt::Orientation way);

/// What a camera makes of a page: shadow, grain, and a blur of this many pixels.
QImage photographed(const QImage& page, double blur, Random& random);

struct Pose {
    /// In degrees, clockwise.
    double turn = 0;
    /// By how much the top is narrower than the bottom, as a share of the width.
    double tilt = 0;
    /// How far the page bows, as a share of its height.
    double curl = 0;
};

/// A page on a table, in a picture of `size`.
QImage posed(const QImage& page, const Pose& pose, QSize size);

} // namespace wings::drawing
