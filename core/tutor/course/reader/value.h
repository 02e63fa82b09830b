#pragma once

#include "tutor/course/script.h"
#include "tutor/scene/scene.h"

#include <functional>
#include <variant>

namespace wings::course {

/// One of the tests that define a set of cells, with what to tell a learner whose cell fails it.
struct Condition {
    CellSet passing;
    std::function<Prose(Cell)> whyNot;
    /// What to shade while saying so. May be empty.
    Region region;
};

/// What an expression in a lesson comes to.
struct Value {
    std::variant<CellSet, DigitSet, HouseSet, CandidateSet, int> content;
    /// For cells and candidates: why a cell is not among them.
    std::vector<Condition> conditions;

    template <class Type>
    const Type* as() const
    {
        return std::get_if<Type>(&content);
    }
    /// The number of its elements; a number's is the number.
    int size() const;
};

/// The cells themselves, those of the houses, or those of the candidates.
Value asCells(const Value& value, const Line& line);
CellSet cellsOf(const Value& value, const Line& line);
/// The digits themselves, those of the candidates, or those that the cells hold or could hold.
DigitSet digitsOf(const Value& value, const Position& position, const Line& line);
/// The candidates themselves, or every candidate of the cells.
CandidateSet candidatesOf(const Value& value, const Position& position, const Line& line);

/// `left & right`, `left | right` or `left - right`. Houses count as their cells.
Value combine(const Value& left, QChar operation, const Value& right, const Line& line);

} // namespace wings::course
