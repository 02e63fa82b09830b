#pragma once

#include <array>
#include <string_view>

namespace wings {

/// Nearly empty grids with no solution, found by climbing towards the longest search.
inline constexpr auto gridsHardToRefute = std::to_array<std::string_view>({
    ".....5......6.1.4..........6..5........1.6............5......61........4........3",
    ".....5....2.6.1.4.........6...5......5.1.6.7.3.......55......618......24........3",
    "6....5.8.2..6.1.43..........1.5....2...1.6...36.......5......61..........4.......",
});

} // namespace wings
