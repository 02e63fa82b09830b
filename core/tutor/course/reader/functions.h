#pragma once

#include "tutor/course/reader/value.h"

namespace wings::course {

/// Applies one of the functions that docs/writing-lessons.md lists.
Value call(const QString& function, const std::vector<Value>& arguments, const Position& position,
           const Line& line);

} // namespace wings::course
