#pragma once

#include <array>
#include <string_view>

namespace wings {

/// Nearly empty grids with no solution, found by climbing towards the longest search.
inline constexpr auto gridsHardToRefute = std::to_array<std::string_view>({
    ".....5......6.1.4..........6..5........1.6............5......61........4........3",
    ".....5....2.6.1.4.........6...5......5.1.6.7.3.......55......618......24........3",
    ".....5......6.1.73.......4..1.5..6.....1.6.2.........55.8....61.2....9.4.9.......",
});

} // namespace wings
