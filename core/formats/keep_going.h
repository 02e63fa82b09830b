#pragma once

#include <functional>

namespace wings {

/// Long work calls this now and then with how far it has got, and stops once the answer is no.
/// That is a percentage, or a count of tries for work with no known end. An empty one never stops
/// it.
using KeepGoing = std::function<bool(int progress)>;

} // namespace wings
