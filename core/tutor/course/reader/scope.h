#pragma once

#include "tutor/course/reader/value.h"

namespace wings::course {

/// A position and the names given to its parts, against which a lesson's lines are worked out.
struct Scope {
    Position position;
    std::map<QString, Value> names;

    /// Works out an expression such as `sees(wings) & with(z)`, from left to right.
    Value evaluate(const QString& expression, const Line& line) const;
    /// The line's arguments, as one expression that must not come to nothing.
    Value argument(const Line& line) const;
    /// The line's prose, translated, with each `<expression>` and `<or expression>` filled in.
    /// Prose may hold no digit of its own, so that it can name no cell or candidate wrongly.
    Prose prose(const Line& line) const;
};

} // namespace wings::course
