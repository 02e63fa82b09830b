#pragma once

#include "grid/bit_set.h"

#include <compare>
#include <cstdint>

namespace wings {

/// One of 1 to 9.
class Digit {
public:
    static constexpr int count = 9;

    constexpr Digit() = default;
    constexpr explicit Digit(int value) : m_index(static_cast<std::uint8_t>(value - 1))
    {
        assert(value >= 1 && value <= count);
    }
    static constexpr Digit fromIndex(int index) { return Digit(index + 1); }

    constexpr int value() const { return m_index + 1; }
    constexpr int index() const { return m_index; }

    constexpr auto operator<=>(const Digit&) const = default;

private:
    std::uint8_t m_index = 0;
};

using DigitSet = BitSet<Digit, std::uint16_t>;

inline constexpr DigitSet allDigits = DigitSet::all();

} // namespace wings
