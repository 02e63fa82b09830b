#include "tutor/progress/attempt.h"

#include <algorithm>

namespace wings {

double creditFor(const Attempt& attempt)
{
    constexpr int rungs = wholeArgumentRungs;
    if (!attempt.isRight() || attempt.retry) {
        return 0;
    }
    return static_cast<double>(rungs - std::clamp(attempt.hints, 0, rungs)) / rungs;
}

} // namespace wings
