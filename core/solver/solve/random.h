#pragma once

#include <cassert>
#include <cstdint>
#include <iterator>
#include <utility>

namespace wings {

/// SplitMix64. The standard distributions differ between libraries; this gives one seed the same
/// results on every platform.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    /// The generator for item `index` of a seeded batch, so that items can be made in any order.
    static Random forItem(std::uint64_t seed, std::uint64_t index)
    {
        return Random(Random(Random(seed).next() + index).next());
    }

    std::uint64_t next()
    {
        std::uint64_t bits = m_state += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// From 0 to `bound` - 1.
    int below(int bound)
    {
        assert(bound > 0);
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
    }

    bool chance(double probability)
    {
        return static_cast<double>(next() >> 11) * 0x1p-53 < probability;
    }

    template <class Range>
    auto pick(const Range& range)
    {
        return *std::next(range.begin(), below(static_cast<int>(range.size())));
    }

    template <class Range>
    void shuffle(Range& range)
    {
        for (int left = static_cast<int>(range.size()); left > 1; --left) {
            std::swap(range[left - 1], range[below(left)]);
        }
    }

private:
    std::uint64_t m_state;
};

} // namespace wings
