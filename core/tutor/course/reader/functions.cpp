#include "tutor/course/reader/functions.h"

#include "solve/solutions.h"
#include "text/tr.h"
#include "tutor/exercise/task.h"

#include <cstdlib>

namespace wings::course {
namespace {

struct Call {
    const std::vector<Value>& arguments;
    const Position& position;
    const Line& line;

    CellSet cells() const { return cellsOf(arguments.front(), line); }
    DigitSet digits() const { return digitsOf(arguments.back(), position, line); }
};

Prose outOfSight(Cell cell, Cell other)
{
    if (cell == other) {
        return say(Tr::tr("That is %1 itself. Look at the other cells."), cell);
    }
    Prose text = say(Tr::tr("%1 does not see %2: they share no row, column or box."), cell, other);
    if (std::abs(cell.row() - other.row()) == std::abs(cell.column() - other.column())) {
        text.add(say(Tr::tr("A diagonal does not count.")));
    }
    return text;
}

Prose contentsOf(const Position& position, Cell cell)
{
    if (position.valueAt(cell)) {
        return filledText(position, cell);
    }
    const DigitSet digits = position.candidates(cell);
    return say(Tr::tr("%1 has %2 candidate(s): %3.", nullptr, digits.size()), cell, digits.size(),
               digits);
}

Value seeingAll(const Call& call)
{
    Value value{commonPeers(call.cells())};
    for (const Cell other : call.cells()) {
        value.conditions.push_back(
            {peers(other),
             [other](Cell cell) { return outOfSight(cell, other); },
             {peers(other) | other, Tone::Plain, say(Tr::tr("Sees %1"), other)}});
    }
    return value;
}

Value havingAll(const Call& call)
{
    CellSet cells = call.position.emptyCells();
    for (const Digit digit : call.digits()) {
        cells &= call.position.cellsWith(digit);
    }
    const auto whyNot = [position = call.position, digits = call.digits()](Cell cell) {
        return position.valueAt(cell)
                   ? contentsOf(position, cell)
                   : say(Tr::tr("%1 has %2, but no %3."), cell, position.candidates(cell),
                         oneOf(digits - position.candidates(cell)));
    };
    return {cells, {{cells, whyNot}}};
}

Value havingOnly(const Call& call)
{
    CellSet cells = call.position.emptyCells();
    for (const Digit digit : allDigits - call.digits()) {
        cells -= call.position.cellsWith(digit);
    }
    const auto whyNot = [position = call.position, digits = call.digits()](Cell cell) {
        return position.valueAt(cell)
                   ? contentsOf(position, cell)
                   : say(Tr::tr("%1 has %2. We want a cell with nothing but %3."), cell,
                         position.candidates(cell), digits);
    };
    return {cells, {{cells, whyNot}}};
}

Value ofSize(const Call& call)
{
    const int* size = call.arguments.front().as<int>();
    call.line.require(size != nullptr && *size >= 1 && *size <= Digit::count,
                      "expected a number from 1 to 9");
    const CellSet cells = call.position.cellsOfSize(*size);
    const auto whyNot = [position = call.position, wanted = *size](Cell cell) {
        Prose text = contentsOf(position, cell);
        return position.valueAt(cell)
                   ? text
                   : text.add(say(Tr::tr("We want a cell with exactly %1."), wanted));
    };
    return {cells, {{cells, whyNot}}};
}

Value marksIn(const Call& call)
{
    return {call.position.candidatesIn(call.cells(), call.digits()),
            asCells(call.arguments.front(), call.line).conditions};
}

Value solutionIn(const Call& call)
{
    const std::optional<Position> solution = uniqueSolution(call.position);
    call.line.require(solution.has_value(), "a diagram has no solution to look up");
    CandidateSet truths;
    for (const Cell cell : call.cells()) {
        truths.insert({cell, *solution->valueAt(cell)});
    }
    return {truths};
}

Value commonHouse(const Call& call)
{
    const CellSet cells = call.cells();
    const std::optional<House> house = cells.empty() ? std::nullopt : sharedHouse(cells);
    call.line.require(house.has_value(), "these cells share no house");
    return {HouseSet{*house}};
}

template <House::Kind Kind>
Value housesThrough(const Call& call)
{
    HouseSet houses;
    for (const House house : allHouses) {
        if (house.kind() == Kind && house.cells().intersects(call.cells())) {
            houses.insert(house);
        }
    }
    return {houses};
}

struct Function {
    std::size_t arity;
    Value (*apply)(const Call&);
};

} // namespace

Value call(const QString& function, const std::vector<Value>& arguments, const Position& position,
           const Line& line)
{
    static const std::map<QString, Function> functions{
        {"sees", {1, seeingAll}},
        {"with", {1, havingAll}},
        {"within", {1, havingOnly}},
        {"size", {1, ofSize}},
        {"marks", {2, marksIn}},
        {"solution", {1, solutionIn}},
        {"house", {1, commonHouse}},
        {"row", {1, housesThrough<House::Kind::Row>}},
        {"column", {1, housesThrough<House::Kind::Column>}},
        {"box", {1, housesThrough<House::Kind::Box>}},
        {"cells", {1, [](const Call& each) { return asCells(each.arguments[0], each.line); }}},
        {"digits", {1, [](const Call& each) { return Value{each.digits()}; }}},
        {"count", {1, [](const Call& each) { return Value{each.arguments[0].size()}; }}},
    };
    const auto found = functions.find(function);
    line.require(found != functions.end(), QString("unknown function '%1'").arg(function));
    line.require(arguments.size() == found->second.arity,
                 QString("wrong number of arguments for '%1'").arg(function));
    return found->second.apply({arguments, position, line});
}

} // namespace wings::course
