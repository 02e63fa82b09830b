#pragma once

#include "grid/candidate.h"
#include "grid/cell.h"

#include <QByteArray>
#include <QPointF>
#include <QSize>

#include <algorithm>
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

/// How a cell's digits are drawn, which is all that tells a given from an entry, or a value from a
/// lone mark.
struct Look {
    using Colour = std::array<float, 3>;
    Colour ink{};
    Colour fill{};
    /// The width of their strokes, and their height, in cells.
    float stroke = 0;
    float height = 0;
};

/// What one cell seems to hold, judged by the picture alone and never by the rules.
struct SeenCell {
    /// The probability that no digit stands alone in its middle, and then that each does. Such a
    /// digit is nearly always a value.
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
    bool hasDigitInMiddle() const { return std::ranges::max(values) > values[0]; }
    /// What it most likely holds: the digit in its middle, or else its marks.
    DigitSet digits() const
    {
        DigitSet likely;
        for (const Digit digit : allDigits) {
            if (hasDigitInMiddle() ? values[digit.value()] == std::ranges::max(values)
                                   : marks[digit.index()] > 0.5F) {
                likely.insert(digit);
            }
        }
        return likely;
    }
};

using SeenCells = std::array<SeenCell, Cell::count>;

enum class PictureFault {
    Damaged,
    TooManyPixels,
    /// It is within that limit, but has 16 bits to a colour, and so takes twice the memory.
    TooDeep,
    OutOfMemory,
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
    /// The picture's size for TooManyPixels and TooDeep, and the grid's for OtherSize.
    QSize faultSize;
    /// The whole picture, small enough to show. It is empty if the file was not decoded.
    Pixels picture;
    /// Every 9×9 grid that was found, the largest first.
    std::vector<GridCorners> grids;
    /// The grid that was read, and its picture: square, upright, and with even cells.
    std::optional<GridCorners> corners;
    Pixels straightened;
    SeenCells cells;
    /// The digits that would stand in the middle of a cell as its only mark, to judge by where the
    /// grid has its marks. On a keypad that is the 5.
    DigitSet marksInMiddle = allDigits;
};

/// The module's one function. It reads the grid at `corners`, or else the largest.
using SeeFunction = void(const QByteArray& file, const std::optional<GridCorners>& corners,
                         Sighting& sighting);

} // namespace wings
