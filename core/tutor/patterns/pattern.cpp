#include "tutor/patterns/pattern.h"

#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/patterns/argument.h"

namespace wings {

Starts Starts::ofSize(int candidates)
{
    return {[candidates](const Position& position) { return position.cellsOfSize(candidates); },
            say(Tr::tr("a cell with exactly %1 candidates"), candidates)};
}

CellSet Pattern::pairsToHide(const Position& position, const Deduction& wing) const
{
    const CellSet pairs = wing.cells & position.cellsOfSize(2);
    return pairs.intersects(wing.wings) ? pairs & wing.wings : pairs;
}

Figure Pattern::figureOf(const Position& /*position*/, const Deduction& wing) const
{
    return {technique(),
            {wing.pivot.begin(), wing.pivot.end()},
            {wing.wings.begin(), wing.wings.end()}};
}

std::vector<Deduction> Pattern::readings(const Position& position, const Figure& figure) const
{
    std::vector<Deduction> found = recognise(technique(), position, figure.cells());
    std::erase_if(found, [&](const Deduction& wing) {
        return shape().wings && wing.wings != figure.wingCells();
    });
    return found;
}

Roles Pattern::roles(const Argument& argument) const
{
    return rolesOf(argument.position(), figureOf(argument.position(), argument.deduction()));
}

Scene sceneOf(const Position& position, const Figure& figure)
{
    return {.position = position, .roles = patternOf(figure.technique).rolesOf(position, figure)};
}

std::optional<Verdict> brokenRule(const Position& position, const Figure& figure)
{
    for (const Rule& rule : patternOf(figure.technique).rules()) {
        if (Verdict verdict = rule.test(sceneOf(position, figure), figure); !verdict.isRight()) {
            assert(verdict.judgement == rule.broken);
            return verdict;
        }
    }
    return std::nullopt;
}

} // namespace wings
