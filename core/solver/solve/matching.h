#pragma once

#include <array>
#include <cstdint>

namespace wings {

/// Some items that each take a different one of as many options: the open cells of a house and
/// their digits, or the open rows of a digit and their columns. Options are bits 0 to 8.
struct Choices {
    std::array<std::uint16_t, 9> options{};
    int count = 0;
};

/// Drops the options that no complete pairing uses, which is all that subsets, or fish, of every
/// size can strike. False if there is no complete pairing.
[[nodiscard]] bool keepPairable(Choices& choices);

} // namespace wings
