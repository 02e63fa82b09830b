#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <vector>

namespace wings::vision {

/// The value that `share` of the values lie below.
inline float quantile(std::vector<float> values, double share)
{
    assert(!values.empty() && share >= 0 && share < 1);
    const auto place =
        values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size()));
    std::ranges::nth_element(values, place);
    return *place;
}

inline float median(std::vector<float> values)
{
    return quantile(std::move(values), 0.5);
}

} // namespace wings::vision
