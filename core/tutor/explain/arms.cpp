#include "tutor/explain/arms.h"

#include <algorithm>
#include <cstdlib>

namespace wings {
namespace {

Arm armBetween(const ChainNode& one, const ChainNode& other, Tone tone, bool isLink)
{
    const Cell near = one.nearest(other.cells.first()).cell;
    return {near, other.nearest(near).cell, one.candidates() | other.candidates(), tone, isLink};
}

/// The places of a group are one side of a link, so they are joined in a row.
void joinGroup(std::vector<Arm>& arms, const ChainNode& node)
{
    for (const Cell cell : node.cells - node.cells.last()) {
        arms.push_back({cell, node.cells.after(cell).first(), node.candidates(), Tone::Pivot});
    }
}

Tone toneOfLanding(const ProofStory& story, const ChainNode& end, Tone otherwise)
{
    for (int index = 0; index < story.caseCount(); ++index) {
        if (story.landing(index) == end.candidates()) {
            return story.story(index).tone();
        }
    }
    return otherwise;
}

std::vector<Arm> armsOfChain(const ProofStory& story, const Deduction& step)
{
    const Chain& chain = step.chain;
    std::vector<Arm> arms;
    for (std::size_t at = 1; at < chain.size(); ++at) {
        if (chain[at - 1].cells != chain[at].cells) {
            arms.push_back(armBetween(chain[at - 1], chain[at], Tone::Pivot, endsLink(at)));
        }
    }
    if (!arms.empty()) {
        const Tone first = toneOfLanding(story, chain.front(), Tone::First);
        arms.front().tone = first;
        arms.back().tone =
            toneOfLanding(story, chain.back(), first == Tone::First ? Tone::Second : Tone::First);
    }
    if (step.isRing() && chain.front().cells != chain.back().cells) {
        arms.push_back(armBetween(chain.back(), chain.front(), Tone::Pivot, false));
    }
    for (const ChainNode& node : chain) {
        joinGroup(arms, node);
    }
    return arms;
}

/// Joins cells that are counted together, by the shortest arms that do it.
void joinCounted(std::vector<Arm>& arms, CellSet cells)
{
    const auto lengthOf = [](const Arm& arm) {
        return std::abs(arm.one.row() - arm.other.row()) +
               std::abs(arm.one.column() - arm.other.column());
    };
    for (CellSet joined; joined != cells;) {
        std::vector<Arm> choices;
        for (const Cell from : joined) {
            for (const Cell to : (cells - joined) & peers(from)) {
                choices.push_back({from, to});
            }
        }
        if (choices.empty()) {
            joined.insert((cells - joined).first());
        } else {
            arms.push_back(std::ranges::min(choices, {}, lengthOf));
            joined.insert(arms.back().other);
        }
    }
}

/// Each case begins with a digit, and reaches the cells that lose it.
std::vector<Arm> armsOfSplit(const ProofStory& story, const Deduction& step)
{
    const CellSet rest = step.cells - story.suppositions().cells();
    std::vector<Arm> arms;
    std::vector<ChainNode> sides;
    CellSet reached;
    for (int index = 0; index < story.caseCount(); ++index) {
        const CaseStory& told = story.story(index);
        for (const Digit digit : told.suppositions().digits()) {
            const ChainNode side{digit, told.suppositions().cells()};
            sides.push_back(side);
            for (const Cell cell :
                 told.losses().cellsWith(digit) & rest & commonPeers(side.cells)) {
                arms.push_back(armBetween(side, Candidate{cell, digit}, told.tone(), false));
                reached.insert(cell);
            }
            joinGroup(arms, side);
        }
    }
    if (std::holds_alternative<HouseSplit>(story.proof().split) && sides.size() == 2) {
        arms.push_back(armBetween(sides.front(), sides.back(), Tone::Pivot, true));
    }
    // Where each case lands on one cell of its own, nothing joins those wings.
    bool landsOnWings = reached == rest && story.isComplete();
    for (int index = 0; index < story.caseCount(); ++index) {
        landsOnWings = landsOnWings && story.landing(index).size() == 1;
    }
    if (!landsOnWings) {
        joinCounted(arms, rest);
    }
    return arms;
}

} // namespace

std::vector<Arm> armsOf(const ProofStory& story, const Deduction& step)
{
    if (step.split) {
        return {};
    }
    return step.chain.empty() ? armsOfSplit(story, step) : armsOfChain(story, step);
}

} // namespace wings
