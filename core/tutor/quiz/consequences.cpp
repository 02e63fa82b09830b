#include "tutor/quiz/consequences.h"

#include <algorithm>

namespace wings {
namespace {

/// What supposing a candidate forces among `cells`, at once or by way of another of them.
CandidateSet forcedAmong(Position position, Candidate supposed, CellSet cells)
{
    CandidateSet forced;
    position.place(supposed);
    while (cells.intersects(position.cellsOfSize(1))) {
        const Cell cell = (cells & position.cellsOfSize(1)).first();
        const Candidate left{cell, position.candidates(cell).first()};
        forced.insert(left);
        position.place(left);
    }
    return forced;
}

const CaseStory& longestCase(const Argument& argument)
{
    int longest = 0;
    for (int index = 1; index < argument.caseCount(); ++index) {
        longest = argument.story(index).stepCount() >= argument.story(longest).stepCount()
                      ? index
                      : longest;
    }
    return argument.story(longest);
}

} // namespace

CellSet followedCells(const Argument& argument)
{
    return argument.deduction().cells - argument.suppositions().cells();
}

std::vector<Consequence> consequencesIn(const Argument& argument)
{
    std::vector<Consequence> found;
    const std::vector<Candidate> truths = longestCase(argument).truths();
    for (std::size_t at = 2; at < truths.size(); ++at) {
        // A case that comes back to deny itself has no one answer.
        if (clash(truths[at], truths.front()) || clash(truths[at], truths[1])) {
            return found;
        }
        found.push_back({truths.front(), truths[at]});
    }
    for (const Candidate supposed :
         found.empty() ? argument.suppositions().list() : std::vector<Candidate>()) {
        if (const CandidateSet forced =
                forcedAmong(argument.position(), supposed, followedCells(argument));
            forced.size() == 1) {
            found.push_back({supposed, forced.list().front()});
        }
    }
    return found;
}

CaseStory storyOf(const Argument& argument, Consequence consequence)
{
    const auto [supposed, forced] = consequence;
    const std::vector<Candidate> truths = longestCase(argument).truths();
    if (truths.size() > 2) {
        return longestCase(argument).upTo(
            static_cast<int>(std::ranges::find(truths, forced) - truths.begin()));
    }
    return {supposed, directEffects(argument.position(), supposed, {forced.cell}), Tone::First};
}

} // namespace wings
