#pragma once

#include "solve/random.h"

#include <QColor>
#include <QFont>
#include <QPointF>

#include <optional>
#include <span>

namespace wings::drawing {

enum class MarkLayout { Keypad, KeypadFromSeven, Packed, Centred, Corners, CornersAndCentre };
enum class Lines {
    Ruled,
    /// No line round the outside.
    Unframed,
    /// The thin lines stop short of the corners.
    Dashes,
    /// No lines: each cell is a tile, with gaps between.
    Tiles,
};

/// How a made-up app or newspaper draws its grid. Lengths are in cells.
struct Style {
    int cellPixels = 50;
    Lines lines = Lines::Ruled;
    double thinLine = 0.02;
    double thickLine = 0.06;
    double tileRadius = 0;

    QColor paper = Qt::white;
    QColor givenFill = Qt::white;
    QColor thinColour = Qt::gray;
    QColor thickColour = Qt::black;
    QColor givenInk = Qt::black;
    QColor entryInk = Qt::blue;
    QColor markInk = Qt::darkGray;

    QFont givenFont;
    QFont entryFont;
    QFont markFont;
    /// For handwriting. With none, each digit is drawn stroke by stroke.
    std::optional<QFont> handFont;
    /// Fits the glyphs to the pixels, as desktop programs do.
    bool isHinted = false;
    double valueHeight = 0.55;
    double markHeight = 0.2;
    /// Widens or narrows the glyphs.
    double stretch = 1;
    /// Thickens each stroke by this share of the glyph's height, as ink spreads.
    double spread = 0;
    QPointF valueShift;
    QPointF markShift;
    MarkLayout markLayout = MarkLayout::Keypad;
    /// From one mark's place to the next, on a keypad or in the corners.
    double markPitch = 0.3;

    /// The share of cells that are coloured, and that have a disc, frame or arrow.
    double highlights = 0;
    double ornaments = 0;
    /// How far tiles are shaded and bevelled, from 0 to 1.
    double gloss = 0;
    bool hasDiscsUnderGivens = false;
    /// The opacity of the print on the back of the page.
    double showThrough = 0;
    /// The share of cells with a smudge or a crease.
    double stains = 0;
};

double between(Random& random, double low, double high);
/// Any hue, at a lightness from 0 to 255.
QColor colourAt(Random& random, double lightness, double mostSaturation);

Style randomApp(Random& random, std::span<const QFont> fonts);
Style randomPrint(Random& random, std::span<const QFont> fonts);

} // namespace wings::drawing
