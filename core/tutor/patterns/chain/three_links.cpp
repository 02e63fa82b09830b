#include "proof/checker.h"
#include "text/tr.h"
#include "tutor/explain/chain_scene.h"
#include "tutor/explain/filling_stages.h"
#include "tutor/patterns/chain/chain_family.h"
#include "tutor/patterns/chain/three_links_search.h"

#include <algorithm>
#include <tuple>

// The M-, S-, L- and H-Wing. A link may lie in a house, so cells alone do not say which chain is
// meant: they are read as the one of the wing's shapes that has the fewest broken steps.
namespace wings::three_links {
namespace {

using techniques::ThreeLinkShape;

// Reading cells as three links.

Figure chainFigure(Technique technique, std::span<const ChainNode> chain)
{
    const CellSet ends{chain.front().cell(), chain.back().cell()};
    const CellSet inner = cellsOf(chain) - ends;
    return {technique,
            {inner.begin(), inner.end()},
            {ends.begin(), ends.end()},
            {chain.begin(), chain.end()}};
}

/// What is wrong with the step to this node, which is broken.
Verdict faultAt(std::span<const ChainNode> chain, std::size_t at)
{
    if (!clash(chain[at - 1], chain[at])) {
        return Verdict::BrokenLink;
    }
    return chain[at - 1].cells == chain[at].cells ? Verdict::NotBivalue : Verdict::ThirdPlace;
}

int faultCount(const Position& position, std::span<const ChainNode> chain)
{
    int count = 0;
    for (auto at = firstBrokenLink(position, chain); at;
         at = firstBrokenLink(position, chain, *at + 1)) {
        ++count;
    }
    return count;
}

/// Whether some candidate outside the chain clashes with both its ends.
bool seemsToStrike(const Position& position, std::span<const ChainNode> chain)
{
    const Candidate first = chain.front().candidate();
    const Candidate last = chain.back().candidate();
    if (first.digit == last.digit) {
        return hasTarget(position, cellsOf(chain), {first.cell, last.cell}, {first.digit});
    }
    const auto isTarget = [&](Candidate each) {
        return position.has(each) && std::ranges::find(chain, ChainNode(each)) == chain.end();
    };
    return sees(first.cell, last.cell) &&
           (isTarget({first.cell, last.digit}) || isTarget({last.cell, first.digit}));
}

/// The figure's own chain, or else the one through all its cells that has the fewest faults.
/// Empty if there is none of its technique's shapes.
Chain trace(const Position& position, const Figure& figure)
{
    if (!figure.chain.empty()) {
        const bool isThere = figure.chain.size() == techniques::threeLinkLength &&
                             std::ranges::all_of(figure.chain, [&](const ChainNode& each) {
                                 return position.has(each.candidate());
                             });
        return isThere ? figure.chain : Chain();
    }
    const CellSet cells = figure.cells();
    techniques::ChainLimits limits(cells);
    limits.unchecked.set();
    const auto costOf = [&](std::span<const ChainNode> chain) {
        return std::tuple(faultCount(position, chain),
                          CellSet{chain.front().cell(), chain.back().cell()} != figure.wingCells(),
                          !seemsToStrike(position, chain));
    };
    Chain best;
    std::tuple<int, bool, bool> least;
    for (const ThreeLinkShape& shape : shapesOf(figure.technique)) {
        techniques::forEachChain(
            position, shape.letters, limits, [&](std::span<const ChainNode> chain) {
                if (cellsOf(chain) == cells && (best.empty() || costOf(chain) < least)) {
                    best.assign(chain.begin(), chain.end());
                    least = costOf(chain);
                }
            });
    }
    return best;
}

// The rules.

std::optional<std::size_t> firstFault(const Position& position, const Chain& chain, Verdict fault)
{
    std::optional<std::size_t> at = firstBrokenLink(position, chain);
    while (at && faultAt(chain, *at) != fault) {
        at = firstBrokenLink(position, chain, *at + 1);
    }
    return at;
}

/// Draws the chain but for its faulty step. Its ends may not be those that the figure names.
void drawBroken(Scene& scene, const Figure& figure, const Chain& chain, std::size_t at)
{
    scene.roles = sceneOf(scene.position, chainFigure(figure.technique, chain)).roles;
    drawChain(scene, chain);
    scene.links.erase(scene.links.begin() + static_cast<std::ptrdiff_t>(at) - 1);
}

/// Adds a stage that fills the cells so that neither end is true.
Feedback withEscape(Feedback feedback, const Figure& figure, const Chain& chain)
{
    const Position position = feedback.stages.front().scene.position;
    const auto found = Fillings(position, figure.cells())
                           .some(1, {chain.front().candidate(), chain.back().candidate()});
    if (found.empty()) {
        return feedback;
    }
    return feedback.append({fillingStage(
        sceneOf(position, chainFigure(figure.technique, chain)), found.front(),
        say(Tr::tr("A way out")),
        say(Tr::tr("%1 is not %2, and %3 is not %4. **Neither end is true**, so the ends rule "
                   "nothing out."),
            chain.front().cell(), chain.front().digit, chain.back().cell(), chain.back().digit))});
}

Feedback testShape(Scene scene, const Figure& figure)
{
    if (!trace(scene.position, figure).empty()) {
        return kept();
    }
    const Pattern& pattern = patternOf(figure.technique);
    return feedbackOf(Verdict::OtherPattern,
                      say(Tr::tr("With these candidates, the cells cannot be joined up as three "
                                 "links of this kind."))
                          .addParagraph(pattern.lookFor()),
                      std::move(scene));
}

Feedback testCells(Scene scene, const Figure& figure)
{
    const Chain chain = trace(scene.position, figure);
    const std::optional<std::size_t> at = firstFault(scene.position, chain, Verdict::NotBivalue);
    if (!at) {
        return kept(say(Tr::tr("Each cell that is a link has exactly two candidates. The other "
                               "cells may have more.")));
    }
    const Cell cell = chain[*at].cell();
    const DigitSet pair{chain[*at - 1].digit, chain[*at].digit};
    const DigitSet others = scene.position.candidates(cell) - pair;
    drawBroken(scene, figure, chain, *at);
    scene.ring({cell}, others, Tone::Strike);
    scene.blame({cell});
    return withEscape(feedbackOf(Verdict::NotBivalue,
                                 say(Tr::tr("%1 need not be %2: it could also be %3. A cell is a "
                                            "link only if it has exactly two candidates."),
                                     cell, oneOf(pair), oneOf(others)),
                                 std::move(scene)),
                      figure, chain);
}

Feedback testHouses(Scene scene, const Figure& figure)
{
    const Chain chain = trace(scene.position, figure);
    const std::optional<std::size_t> at = firstFault(scene.position, chain, Verdict::ThirdPlace);
    if (!at) {
        return kept(say(Tr::tr("Each link between two cells is its digit's only two places in a "
                               "row, column or box.")));
    }
    const Split split =
        nearestSplit(scene.position, chain[*at - 1].candidate(), chain[*at].candidate());
    const auto [house, digit] = std::get<HouseSplit>(split);
    const CandidateSet others = optionsOf(scene.position, split) -
                                CandidateSet{chain[*at - 1].candidate(), chain[*at].candidate()};
    drawBroken(scene, figure, chain, *at);
    scene.regions.push_back({house.cells()});
    scene.ring(others, Tone::Strike);
    scene.blame(others.cells());
    return withEscape(
        feedbackOf(Verdict::ThirdPlace,
                   say(Tr::tr("The %1 of %2 could also be in %3. So %4 are no link on %1: "
                              "a link has exactly two places."),
                       digit, house, oneOf(others.cells()),
                       CellSet{chain[*at - 1].cell(), chain[*at].cell()}),
                   std::move(scene)),
        figure, chain);
}

Feedback testJoins(Scene scene, const Figure& figure)
{
    const Chain chain = trace(scene.position, figure);
    const std::optional<std::size_t> at = firstFault(scene.position, chain, Verdict::BrokenLink);
    if (!at) {
        return kept(say(Tr::tr("Where one link meets the next, the two candidates share a cell or "
                               "see each other.")));
    }
    const auto [from, digit] = chain[*at - 1].candidate();
    const Cell to = chain[*at].cell();
    drawBroken(scene, figure, chain, *at);
    scene.showSight(from);
    scene.blame({from, to});
    return withEscape(feedbackOf(Verdict::BrokenLink,
                                 say(Tr::tr("%1 does not see %2, so both could be %3. Nothing "
                                            "carries over from one link to the next."),
                                     from, to, digit),
                                 std::move(scene)),
                      figure, chain);
}

// The fakes.

/// The fault that a shape can have in the step to this candidate.
std::optional<Verdict> faultPossibleAt(const ThreeLinkShape& shape, std::size_t at)
{
    const bool staysInCell = shape.staysInCell(at);
    if (endsLink(at)) {
        return staysInCell ? Verdict::NotBivalue : Verdict::ThirdPlace;
    }
    return staysInCell ? std::nullopt : std::optional(Verdict::BrokenLink);
}

/// Whether the step fails, and only just.
bool isNearMiss(const Position& position, Candidate from, Candidate to, Verdict fault)
{
    if (fault == Verdict::BrokenLink) {
        return from != to && almostSee(from.cell, to.cell);
    }
    return optionsOf(position, nearestSplit(position, from, to)).size() == 3;
}

class ThreeLinksPattern final : public chain_family::ChainPattern {
public:
    using ChainPattern::ChainPattern;

    Shape shape() const override
    {
        const int mostCells = columnsOf<ThreeLinksColumns>(technique()).mostCells;
        return {.fewestCells = 4,
                .mostCells = mostCells,
                .wings = std::nullopt,
                .description = say(mostCells == 4 ? Tr::tr("three links, in four cells")
                                                  : Tr::tr("three links, in four or five cells")),
                .startsFromPivot = false,
                .hasKillZone = shapesOf(technique()).front().endsAgree(),
                .hasPair = hasCellLink(),
                .forcesCell = true};
    }

    std::vector<Rule> rules() const override
    {
        using enum Verdict;
        std::vector<Rule> all{{OtherPattern, testShape}};
        if (hasCellLink()) {
            all.push_back(
                {NotBivalue, testCells, say(Tr::tr("A link in a cell has a third candidate"))});
        }
        all.push_back({ThirdPlace, testHouses, say(Tr::tr("A link in a house has a third place"))});
        all.push_back({BrokenLink, testJoins,
                       say(Tr::tr("A dashed line joins cells that do not see each other"))});
        return all;
    }

    std::vector<Figure> fakes(const Position& position, const Deduction& /*wing*/, Verdict broken,
                              Random& /*random*/) const override
    {
        std::vector<Figure> found;
        for (const ThreeLinkShape& shape : shapesOf(technique())) {
            for (std::size_t at = 1; at < techniques::threeLinkLength; ++at) {
                const auto consider = [&](std::span<const ChainNode> chain) {
                    if (seemsToStrike(position, chain) && !clash(chain.front(), chain.back()) &&
                        cellsOf(chain).size() == shape.cellCount() &&
                        !allSeeEachOther(cellsOf(chain)) &&
                        isNearMiss(position, chain[at - 1].candidate(), chain[at].candidate(),
                                   broken)) {
                        found.push_back(chainFigure(technique(), chain));
                    }
                };
                if (faultPossibleAt(shape, at) == broken) {
                    techniques::ChainLimits limits;
                    limits.unchecked.set(at);
                    techniques::forEachChain(position, shape.letters, limits, consider);
                }
            }
        }
        return found;
    }

    Figure read(const Position& position, CellSet cells) const override
    {
        const Figure bare{technique(), {cells.begin(), cells.end()}};
        const Chain chain = trace(position, bare);
        return chain.empty() ? bare : chainFigure(technique(), chain);
    }

    bool resembles(const Position& position, const Figure& figure) const override
    {
        return !figure.chain.empty() && faultCount(position, figure.chain) == 1 &&
               seemsToStrike(position, figure.chain);
    }

    Roles rolesOf(const Position& /*position*/, const Figure& figure) const override
    {
        return rolesFor(figure, chain_family::stepRole(), chain_family::endRole());
    }

    Figure figureOf(const Position& /*position*/, const Deduction& wing) const override
    {
        return chainFigure(technique(), wing.chain);
    }

    std::vector<Deduction> readings(const Position& position, const Figure& figure) const override
    {
        return recognisedIn(position, figure);
    }

    SearchMethod searchMethod() const override { return searchMethodOf(technique()); }

    CellSet startsOf(const Position& position, const Deduction& wing) const override
    {
        return searchStartsOf(position, wing);
    }

    Leads leads(const Position& position, const std::vector<Cell>& path) const override
    {
        return leadsOf(position, technique(), path);
    }

    Stages opening(const Argument& argument) const override
    {
        const Chain& chain = argument.deduction().chain;
        Prose route = say(Tr::tr("Three [links](link) lead from the %1 to the %2."),
                          chain.front().candidate(), chain.back().candidate())
                          .addParagraph(linksText(argument.position(), chain));
        if (argument.deduction().isRing()) {
            route.addParagraph(say(Tr::tr("The two ends cannot both be true either, so the links "
                                          "close into a **[ring]**.")));
        }
        return chain_family::chainOpening(argument, route);
    }

private:
    bool hasCellLink() const
    {
        return columnsOf<ThreeLinksColumns>(technique()).start !=
               ThreeLinksColumns::Start::MeetingCell;
    }
};

} // namespace

std::unique_ptr<Pattern> makePattern(const WingRow& row)
{
    return std::make_unique<ThreeLinksPattern>(row);
}

} // namespace wings::three_links
