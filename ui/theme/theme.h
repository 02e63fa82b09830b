#pragma once

#include "tutor/scene/scene.h"

#include <QColor>
#include <QPalette>

namespace wings {

/// A meaning's colours: `ink` is readable on `fill` and on the surface, and `line` edges it.
struct Swatch {
    QColor ink;
    QColor fill;
    QColor line;
};

/// Every colour in the program.
struct Theme {
    QColor window;
    /// Cards, and the board.
    QColor surface;
    QColor border;
    /// The edge of a control.
    QColor outline;
    QColor text;
    QColor mutedText;
    QColor accent;
    /// On the accent, and on any swatch's ink.
    QColor onAccent;

    QColor sidebar;
    QColor sidebarSelected;
    QColor sidebarText;
    QColor sidebarSelectedText;

    QColor cellLine;
    QColor boxLine;
    QColor given;
    QColor entry;
    QColor candidate;
    /// Digits outside the argument.
    QColor receded;

    Swatch pivot;
    Swatch wing;
    Swatch picked;
    /// The kill zone, strikes and faults.
    Swatch strike;
    /// The stroke through a struck digit, which must stand apart from the text on it.
    QColor slash;
    std::array<Swatch, 4> cases;
    /// The learner's own, by Colour.
    std::array<QColor, colourCount> hues;

    const Swatch& swatch(Tone tone) const;
    const Swatch& swatch(Role::Look look) const;
    const Swatch& success() const { return cases[0]; }
    QPalette palette() const;

    static const Theme& light();
    static const Theme& dark();
    static const Theme& highContrast();
};

/// Each case has its own line style, so that colour is never the only sign.
Qt::PenStyle lineStyleOf(Tone tone);

/// Sizes in device-independent pixels.
namespace metrics {
inline constexpr int gap = 8;
inline constexpr int cardGap = 12;
inline constexpr int margin = 20;
inline constexpr int radius = 8;
inline constexpr int cardRadius = 12;
inline constexpr int bodyText = 15;
inline constexpr int smallText = 13;
inline constexpr int headingText = 20;
inline constexpr int titleText = 21;
} // namespace metrics

} // namespace wings
