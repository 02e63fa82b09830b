#include "tutor/exercise/hints.h"

#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/patterns/argument.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/search.h"

#include <algorithm>

namespace wings {
namespace {

/// Where the search for a wing of links begins, if its argument begins somewhere else.
std::optional<Stage> startStage(const Argument& argument)
{
    const Deduction& wing = argument.deduction();
    if (tierOf(wing.technique) != Tier::Wing || wing.chain.empty()) {
        return std::nullopt;
    }
    const Pattern& pattern = patternOf(wing.technique);
    if (pattern.startsOf(argument.position(), wing).containsAll(argument.suppositions().cells())) {
        return std::nullopt;
    }
    const Cell start = startOf(argument.position(), pattern, wing);
    const Prose role = pattern.searchMethod().startRole;
    Stage stage{
        .title = say(Tr::tr("Begin at %1"), start),
        .text = say(Tr::tr("Take %1 as the %2, and look for links on its digits."), start, role),
        .scene = {.position = argument.position()}};
    stage.scene.setRole({start}, {Role::Look::Pivot, role});
    return stage;
}

Stage hintStage(const Position& position, const Deduction& deduction, HintRung rung)
{
    const Argument argument(position, deduction);
    const DigitSet digits =
        deduction.strikes.empty() ? deduction.digits : deduction.strikes.digits();
    Stage stage{.kind = Stage::Kind::Hint, .scene = {.position = position}};
    switch (rung) {
    case HintRung::Exists:
        stage.title = say(Tr::tr("Look for: %1"), Prose(nameOf(deduction)));
        stage.text = argument.narrator().lookFor();
        break;
    case HintRung::Search:
        stage.title = say(Tr::tr("Search one cell at a time"));
        stage.text = say(Tr::tr("Click a cell to try it, and what could go with it stands out."));
        break;
    case HintRung::Digit:
        stage.title = say(Tr::tr("Watch the %1"), digits);
        stage.text =
            say(Tr::tr("What gets struck is %1, somewhere among the marked candidates."), digits);
        stage.scene.ring(allCells, digits);
        break;
    case HintRung::Pivot:
    case HintRung::Wings: {
        const Stages opening = argument.opening();
        stage = rung == HintRung::Pivot ? startStage(argument).value_or(opening.front())
                                        : opening.back();
        stage.kind = Stage::Kind::Hint;
        stage.scene.dimsRest = false;
        stage.fork = {};
        break;
    }
    }
    return stage;
}

} // namespace

Hints searchHints(const Position& position, const Deduction& wing,
                  const std::vector<HintRung>& rungs)
{
    Hints hints;
    for (const HintRung rung : rungs) {
        hints.push_back({std::max(1, static_cast<int>(rung)),
                         {hintStage(position, wing, rung)},
                         rung == HintRung::Search});
    }
    return hints;
}

Hints hintsTowards(const Position& position, const Deduction& wing)
{
    Hints hints = searchHints(position, wing, {HintRung::Digit, HintRung::Pivot, HintRung::Wings});
    hints.push_back({wholeArgumentRungs, searchStages(position, patternOf(wing.technique), wing)});
    return hints;
}

} // namespace wings
