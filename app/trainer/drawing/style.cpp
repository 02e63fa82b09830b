#include "app/trainer/drawing/style.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace wings::drawing {
namespace {

void chooseType(Style& style, Random& random, std::span<const QFont> fonts)
{
    style.givenFont = random.pick(fonts);
    style.entryFont = random.chance(0.5) ? style.givenFont : random.pick(fonts);
    style.markFont = random.chance(0.5) ? style.entryFont : random.pick(fonts);
    style.stretch = random.chance(0.5) ? 1 : between(random, 0.75, 1.2);
    style.valueHeight = between(random, 0.34, 0.78);
    style.valueShift = {between(random, -0.04, 0.04), between(random, -0.06, 0.06)};

    using enum MarkLayout;
    style.markLayout = random.pick(std::array{Keypad, Keypad, KeypadFromSeven, Packed, Packed,
                                              Centred, Centred, Corners, CornersAndCentre});
    const double tallestApart = style.markLayout == CornersAndCentre ? 0.22 : 0.27;
    const double tallest = style.markLayout == Packed ? 0.33 : tallestApart;
    style.markHeight = between(random, 0.14, std::min(tallest, 0.7 * style.valueHeight));
    style.markPitch = between(random, std::max(0.23, style.markHeight + 0.03), 0.335);
    const double room = std::min(0.06, 0.5 - style.markPitch - style.markHeight / 2);
    style.markShift = {between(random, -room, room), between(random, -room, room)};
}

} // namespace

double between(Random& random, double low, double high)
{
    return low + (high - low) * static_cast<double>(random.next() >> 11) * 0x1p-53;
}

QColor colourAt(Random& random, double lightness, double mostSaturation)
{
    const double hue = between(random, 0, 2 * std::numbers::pi);
    const double saturation = random.chance(0.3) ? 0 : between(random, 0, 110 * mostSaturation);
    const double red = saturation * std::cos(hue);
    const double blue = saturation * std::sin(hue);
    const auto level = [&](double tint) { return std::clamp(qRound(lightness + tint), 0, 255); };
    return {level(1.4 * red), level(-0.71 * red - 0.34 * blue), level(1.77 * blue)};
}

Style randomApp(Random& random, std::span<const QFont> fonts)
{
    Style style;
    chooseType(style, random, fonts);
    style.cellPixels = qRound(34 * std::exp(between(random, 0, 0.85)));
    style.isHinted = random.chance(0.4);
    using enum Lines;
    style.lines =
        random.pick(std::array{Ruled, Ruled, Ruled, Ruled, Unframed, Dashes, Tiles, Tiles});
    style.thinLine =
        style.lines == Tiles ? between(random, 0.03, 0.12) : between(random, 0.01, 0.035);
    style.thickLine = style.thinLine + between(random, 0.015, 0.07);
    style.tileRadius = random.chance(0.3) ? 0 : between(random, 0, 0.2);

    const bool isDark = random.chance(0.4);
    const double paper = isDark ? between(random, 0, 95) : between(random, 205, 255);
    // A colour that lies some share of the way from the paper to its opposite.
    const auto away = [&](double least, double most, double saturation) {
        const double share = between(random, least, most);
        return colourAt(random, paper + share * ((isDark ? 255 : 0) - paper), saturation);
    };
    style.paper = colourAt(random, paper, 0.25);
    style.givenFill = random.chance(0.35) ? away(0.06, 0.25, 0.25) : style.paper;
    style.thinColour = away(0.12, 0.8, 0.3);
    style.thickColour = style.lines == Tiles ? style.thinColour : away(0.6, 1, 0.5);
    style.givenInk = away(0.65, 1, 0.3);
    style.entryInk = away(0.5, 0.95, 1);
    style.markInk = away(0.35, 1, 0.7);

    style.highlights = random.chance(0.3) ? 0 : between(random, 0, 0.4);
    style.ornaments = random.chance(0.5) ? 0 : between(random, 0, 0.3);
    style.gloss = style.lines == Tiles && random.chance(0.6) ? between(random, 0.2, 1) : 0;
    style.hasDiscsUnderGivens = random.chance(0.1);
    return style;
}

Style randomPrint(Random& random, std::span<const QFont> fonts)
{
    Style style;
    chooseType(style, random, fonts);
    style.cellPixels = qRound(between(random, 26, 60));
    style.thinLine = between(random, 0.012, 0.045);
    style.thickLine = style.thinLine + between(random, 0.02, 0.07);
    style.spread = random.chance(0.5) ? 0 : between(random, 0, 0.06);
    style.paper = colourAt(random, between(random, 200, 250), 0.15);
    style.givenFill = random.chance(0.15) ? colourAt(random, 185, 0.3) : style.paper;
    style.thickColour = colourAt(random, between(random, 0, 80), 0.2);
    style.thinColour = random.chance(0.6) ? style.thickColour : colourAt(random, 140, 0.2);
    style.givenInk =
        random.chance(0.75) ? style.thickColour : colourAt(random, between(random, 80, 150), 1);
    style.entryInk = colourAt(random, between(random, 40, 150), 0.6);
    style.markInk = style.entryInk;
    style.showThrough = random.chance(0.5) ? 0 : between(random, 0, 0.13);
    style.stains = random.chance(0.5) ? 0 : between(random, 0, 0.7);
    return style;
}

} // namespace wings::drawing
