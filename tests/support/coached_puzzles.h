#pragma once

#include "tests/support/grids.h"

// Puzzles that lead the coach down each of its ways.
namespace wings::coached {

/// 28 routine steps lead to six wings. The first is a Y-Wing with pivot r2c3 and wings r1c2 and
/// r6c3, which strikes the 9 in r4c2 and r6c2. Routine steps then finish it.
inline constexpr auto yWing =
    "..2.....6...5.9..8..43..5....68....73...15.4.8..........5...........3.62.4....7..";
inline constexpr auto yWingSolution =
    "592187436163549278784326591456892317327615849819734625635271984978453162241968753";
/// The same puzzle, at that wing.
inline constexpr auto atYWing =
    ":0000:x:+5.2...+4.6...5+49+2.8.+843+2+65.+1+4.68.+2..73+2+7+615+84+98....+4+6+2...5.....+4..+8"
    "+4+53.62.4....7..:112 712 718 142 348 771 772 378 978 398 998::";

inline constexpr auto routine =
    "...1..4.6...5.92.8..4...........231..2........1.73.6...3......497.4.....2.19...5.";
/// Singles finish it, though a WXYZ-Wing is on the board from the start.
inline constexpr auto needlessWing =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// Routine steps lead to no wing, but to a Skyscraper.
inline constexpr auto skyscraper =
    "....4.1.........3....57.6.45...1..979.1......67....4..3.5..2.61..91...4.......2.3";
/// Arto Inkala's puzzle of 2012, in which nothing that the tutor teaches applies.
inline constexpr auto beyond =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// Two solutions, which swap the digits of its four empty cells.
inline constexpr auto twoSolutions =
    ".92.87436.63.49278784326591456892317327615849819734625635271984978453162241968753";

inline Position position(std::string_view line)
{
    return parsePosition(line).value();
}

} // namespace wings::coached
