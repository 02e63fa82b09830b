#pragma once

#include <functional>

namespace wings {

/// Long work calls this now and then with how far it has got, and stops once the answer is no.
/// An empty one never stops it.
using KeepGoing = std::function<bool(int percent)>;

} // namespace wings
