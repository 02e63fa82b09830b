#include "tutor/course/reader/value.h"

#include "text/tr.h"

namespace wings::course {
namespace {

template <class Set>
Set combined(const Set& left, QChar operation, const Set& right)
{
    if (operation == '|') {
        return left | right;
    }
    return operation == '-' ? left - right : left & right;
}

Value cellsIn(HouseSet houses)
{
    CellSet cells;
    for (const House house : houses) {
        cells |= house.cells();
    }
    const auto whyNot = [houses](Cell cell) {
        return say(Tr::tr("%1 is outside %2."), cell, houses);
    };
    return {cells, {{cells, whyNot, {cells}}}};
}

} // namespace

int Value::size() const
{
    return std::visit(
        []<class Type>(const Type& each) {
            if constexpr (std::is_same_v<Type, int>) {
                return each;
            } else {
                return each.size();
            }
        },
        content);
}

Value asCells(const Value& value, const Line& line)
{
    if (const auto* houses = value.as<HouseSet>()) {
        return cellsIn(*houses);
    }
    if (const auto* candidates = value.as<CandidateSet>()) {
        return {candidates->cells(), value.conditions};
    }
    line.require(value.as<CellSet>() != nullptr, "expected cells, houses or candidates");
    return value;
}

CellSet cellsOf(const Value& value, const Line& line)
{
    return std::get<CellSet>(asCells(value, line).content);
}

DigitSet digitsOf(const Value& value, const Position& position, const Line& line)
{
    if (const auto* digits = value.as<DigitSet>()) {
        return *digits;
    }
    if (const auto* candidates = value.as<CandidateSet>()) {
        return candidates->digits();
    }
    const CellSet cells = cellsOf(value, line);
    DigitSet digits = position.candidates(cells);
    for (const Cell cell : cells& position.filledCells()) {
        digits.insert(*position.valueAt(cell));
    }
    return digits;
}

CandidateSet candidatesOf(const Value& value, const Position& position, const Line& line)
{
    if (const auto* candidates = value.as<CandidateSet>()) {
        return *candidates;
    }
    return position.candidatesIn(cellsOf(value, line));
}

Value combine(const Value& left, QChar operation, const Value& right, const Line& line)
{
    if (left.content.index() != right.content.index() || left.as<HouseSet>()) {
        line.require(left.as<CandidateSet>() == nullptr && right.as<CandidateSet>() == nullptr,
                     "candidates combine only with candidates");
        return combine(asCells(left, line), operation, asCells(right, line), line);
    }
    Value result;
    std::visit(
        [&]<class Type>(const Type& first) {
            if constexpr (std::is_same_v<Type, int>) {
                line.fail("numbers cannot be combined");
            } else {
                result.content = combined(first, operation, std::get<Type>(right.content));
            }
        },
        left.content);

    // A name can be used many times over, so only conditions that add something are kept.
    CellSet passing = allCells;
    const auto keep = [&](const Value& value) {
        for (const Condition& condition : value.conditions) {
            if (!condition.passing.containsAll(passing)) {
                passing &= condition.passing;
                result.conditions.push_back(condition);
            }
        }
    };
    if (operation != '|') {
        keep(left);
    }
    if (operation == '&') {
        keep(right);
    }
    return result;
}

} // namespace wings::course
