#pragma once

#include "grid/digit.h"

#include <optional>

class QKeyEvent;

namespace wings {

/// The digit on a key of the top row or the keypad, whatever the layout and Shift make of it.
std::optional<Digit> digitOfKey(const QKeyEvent& event);

} // namespace wings
