#include "proof/checker.h"
#include "techniques/three_links.h"
#include "text/tr.h"
#include "tutor/explain/chain_scene.h"
#include "tutor/explain/filling_stages.h"
#include "tutor/patterns/rule_parts.h"
#include "tutor/patterns/three_links/three_links.h"

namespace wings::three_links {
namespace {

std::optional<std::size_t> firstFault(const Position& position, const Chain& chain, Judgement fault)
{
    for (std::size_t at = 1; at < chain.size(); ++at) {
        if (faultAt(position, chain, at) == fault) {
            return at;
        }
    }
    return std::nullopt;
}

/// Draws the chain but for its faulty step. Its ends may not be those that the figure names.
void drawBroken(Scene& scene, const Figure& figure, const Chain& chain, std::size_t at)
{
    scene.roles = sceneOf(scene.position, figureOf(figure.technique, chain)).roles;
    drawChain(scene, chain);
    scene.links.erase(scene.links.begin() + static_cast<std::ptrdiff_t>(at) - 1);
}

/// Adds a stage that fills the cells so that neither end is true.
Verdict withEscape(Verdict verdict, const Figure& figure, const Chain& chain)
{
    const Position position = verdict.stages.front().scene.position;
    const auto found = Fillings(position, figure.cells())
                           .some(1, {chain.front().candidate(), chain.back().candidate()});
    if (found.empty()) {
        return verdict;
    }
    return verdict.append({fillingStage(
        sceneOf(position, figureOf(figure.technique, chain)), found.front(),
        say(Tr::tr("A way out")),
        say(Tr::tr("%1 is not %2, and %3 is not %4. **Neither end is true**, so the ends rule "
                   "nothing out."),
            chain.front().cell(), chain.front().digit, chain.back().cell(), chain.back().digit))});
}

Verdict testShape(Scene scene, const Figure& figure)
{
    if (!trace(scene.position, figure).empty()) {
        return kept();
    }
    const Pattern& pattern = patternOf(figure.technique);
    return verdictOf(Judgement::OtherPattern,
                     say(Tr::tr("With these candidates, the cells cannot be joined up as three "
                                "links of this kind."))
                         .addParagraph(pattern.lookFor()),
                     std::move(scene));
}

Verdict testCells(Scene scene, const Figure& figure)
{
    const Chain chain = trace(scene.position, figure);
    const std::optional<std::size_t> at = firstFault(scene.position, chain, Judgement::NotBivalue);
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
    return withEscape(verdictOf(Judgement::NotBivalue,
                                say(Tr::tr("%1 need not be %2: it could also be %3. A cell is a "
                                           "link only if it has exactly two candidates."),
                                    cell, oneOf(pair), oneOf(others)),
                                std::move(scene)),
                      figure, chain);
}

Verdict testHouses(Scene scene, const Figure& figure)
{
    const Chain chain = trace(scene.position, figure);
    const std::optional<std::size_t> at = firstFault(scene.position, chain, Judgement::ThirdPlace);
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
    return withEscape(verdictOf(Judgement::ThirdPlace,
                                say(Tr::tr("The %1 of %2 could also be in %3. So %4 are no link: "
                                           "a link has exactly two places."),
                                    digit, house, oneOf(others.cells()),
                                    CellSet{chain[*at - 1].cell(), chain[*at].cell()}),
                                std::move(scene)),
                      figure, chain);
}

Verdict testJoins(Scene scene, const Figure& figure)
{
    const Chain chain = trace(scene.position, figure);
    const std::optional<std::size_t> at = firstFault(scene.position, chain, Judgement::BrokenLink);
    if (!at) {
        return kept(say(Tr::tr("Where one link meets the next, the two candidates share a cell or "
                               "see each other.")));
    }
    const auto [from, digit] = chain[*at - 1].candidate();
    const Cell to = chain[*at].cell();
    drawBroken(scene, figure, chain, *at);
    scene.showSight(from);
    scene.blame({from, to});
    return withEscape(verdictOf(Judgement::BrokenLink,
                                say(Tr::tr("%1 does not see %2, so both could be %3. Nothing "
                                           "carries over from one link to the next."),
                                    from, to, digit),
                                std::move(scene)),
                      figure, chain);
}

} // namespace

std::vector<Rule> rules(Technique technique)
{
    using enum Judgement;
    std::vector<Rule> all{{OtherPattern, testShape}};
    if (hasCellLink(technique)) {
        all.push_back(
            {NotBivalue, testCells, say(Tr::tr("A link in a cell has a third candidate"))});
    }
    all.push_back({ThirdPlace, testHouses, say(Tr::tr("A link in a house has a third place"))});
    all.push_back({BrokenLink, testJoins,
                   say(Tr::tr("A dashed line joins cells that do not see each other"))});
    return all;
}

} // namespace wings::three_links
