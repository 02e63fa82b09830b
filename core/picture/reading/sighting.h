#pragma once

#include "grid/candidate.h"
#include "grid/cell.h"

#include <QByteArray>
#include <QPointF>
#include <QSize>

#include <array>
#include <optional>
#include <vector>

// What passes between the programs and the module in picture/vision: plain data, and no words.
namespace wings {

inline constexpr qint64 mostPictureBytes = 50'000'000;
inline constexpr qint64 mostPicturePixels = 100'000'000;

/// Red, green and blue bytes, row by row, with no padding.
struct Pixels {
    QSize size;
    QByteArray rgb;
};

/// A grid's corners, clockwise. The picture runs from 0 to 1 each way.
using GridCorners = std::array<QPointF, 4>;

/// How a value is drawn, which is all that tells a given from an entry.
struct Look {
    using Colour = std::array<float, 3>;
    Colour ink{};
    Colour fill{};
    /// The width of its strokes, in cells.
    float stroke = 0;
};

/// What one cell seems to hold, judged by the picture alone and never by the rules.
struct SeenCell {
    /// The probability that it has no value, and then of each digit.
    std::array<float, 1 + Digit::count> values{};
    /// The probability of each mark.
    std::array<float, Digit::count> marks{};
    /// The probability that it is written by hand.
    float handwritten = 0;
    /// It has letters, or something else that is no digit.
    bool isForeign = false;

    /// Something lies over it, or it is outside the picture.
    bool isHidden = false;
    Look look;

    /// Where the grid writes marks in the corners of its cells: the digits seen there, and those
    /// seen across the middle.
    DigitSet inCorners;
    DigitSet inCentre;

    bool isHandwritten() const { return handwritten > 0.5F; }
};

using SeenCells = std::array<SeenCell, Cell::count>;

enum class PictureFault {
    Damaged,
    TooManyPixels,
    /// Qt has no plugin for this kind of file.
    NoDecoder,
    NoGrid,
    OtherSize,
    Killer,
    Jigsaw,
    Diagonal,
    Windoku,
    Letters,
    NoDigits,
};

struct Sighting {
    std::optional<PictureFault> fault;
    /// The picture's size for TooManyPixels, and the grid's for OtherSize.
    QSize faultSize;
    /// The whole picture, small enough to show. It is empty if the file was not decoded.
    Pixels picture;
    /// Every 9×9 grid that was found, the largest first.
    std::vector<GridCorners> grids;
    /// The grid that was read, and its picture: square, upright, and with even cells.
    std::optional<GridCorners> corners;
    Pixels straightened;
    SeenCells cells;
};

/// The module's one function. It reads the grid at `corners`, or else the largest.
using SeeFunction = void(const QByteArray& file, const std::optional<GridCorners>& corners,
                         Sighting& sighting);

} // namespace wings
