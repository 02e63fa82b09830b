#include "text/tr.h"
#include "tutor/explain/case_story.h"
#include "tutor/patterns/rule_parts.h"
#include "tutor/patterns/xy_chain/xy_chain.h"

#include <algorithm>

namespace wings::xy_chain {
namespace {

/// How many cells of a chain are reached with each in sight of the one before.
std::size_t cellsReached(const Chain& chain)
{
    std::size_t count = 1;
    while (2 * count < chain.size() && sees(chain[2 * count - 1].cell(), chain[2 * count].cell())) {
        ++count;
    }
    return count;
}

/// Adds the case that runs along the chain as far as it can, and ends by saying what it lacks.
Verdict withCase(Verdict verdict, const Figure& figure, const Chain& chain, const Prose& lack)
{
    const Position position = verdict.stages.front().scene.position;
    std::vector<Inference> inferences;
    for (std::size_t at = 1; at + 1 < 2 * cellsReached(chain); at += 2) {
        std::ranges::move(directEffects(position, chain[at].candidate(), {chain[at + 1].cell()}),
                          std::back_inserter(inferences));
    }
    return verdict.append({CaseStory(chain[1].candidate(), inferences, Tone::Second)
                               .stage(sceneOf(position, figure), lack)});
}

Verdict testSizes(Scene scene, const Figure& figure)
{
    const CellSet others = figure.cells() - scene.position.cellsOfSize(2);
    return others.empty() ? kept(say(Tr::tr("Each of the cells has exactly two candidates.")))
                          : wrongSize(std::move(scene), others.first(), 2);
}

Verdict testSight(Scene scene, const Figure& figure)
{
    const std::vector<Cell> route = routeOf(scene.position, figure);
    const Chain chain = trace(scene.position, figure);
    const std::size_t reached = cellsReached(chain);
    if (reached == route.size()) {
        return kept(say(Tr::tr("Each arrow stays within a row, column or box.")));
    }
    const auto [from, digit] = chain[2 * reached - 1].candidate();
    const Cell to = route[reached];
    scene.blame({from, to});
    Prose message =
        say(Tr::tr("The chain arrives at %1 with %2, but %3 has no %2 to lose."), from, digit, to);
    if (!sees(from, to)) {
        scene.showSight(from);
        message = say(Tr::tr("%1 does not see %2, so neither can force the other."), from, to);
    }
    return withCase(verdictOf(Judgement::BrokenLink, message, std::move(scene)), figure, chain,
                    say(Tr::tr("And there it stops: **nothing forces %1**."), to));
}

Verdict testPairLength(Scene scene, const Figure& figure)
{
    const int length = figure.cells().size();
    const DigitSet digits = scene.position.candidates(figure.cells());
    if (!digits.hasTwo()) {
        return kept(say(Tr::tr("The cells are not all the same pair, so any length will do.")));
    }
    if (length % 2 == 0) {
        return kept(say(Tr::tr("It has %1 cells, an even number."), length));
    }
    const Chain chain = trace(scene.position, figure);
    scene.ring(chain.front().candidates() | chain.back().candidates(), Tone::Strike);
    const Prose message =
        say(Tr::tr("The cells take turns at %1. With an odd number of them, %2, the two ends "
                   "get the **same** digit, and we do not know which. A Remote Pair needs an even "
                   "number."),
            digits, length);
    return withCase(verdictOf(Judgement::OddRemotePair, message, std::move(scene)), figure, chain,
                    say(Tr::tr("Both ends are %1, and neither is %2. The other case is the same "
                               "with the digits swapped."),
                        chain.back().digit, chain.front().digit));
}

Verdict testEnds(Scene scene, const Figure& figure)
{
    const Chain chain = trace(scene.position, figure);
    const Candidate spare = chain.front().candidate();
    const Candidate end = chain.back().candidate();
    if (spare.digit == end.digit) {
        return kept(say(Tr::tr("Both ends have %1 spare."), spare.digit));
    }
    scene.ring({spare, end}, Tone::Strike);
    const Prose message = say(Tr::tr("If %1 is not %2, the chain makes %3 take %4, not %2. The two "
                                     "ends must come to the same digit."),
                              spare.cell, spare.digit, end.cell, end.digit);
    return withCase(verdictOf(Judgement::EndsDiffer, message, std::move(scene)), figure, chain,
                    say(Tr::tr("In this case **neither end is %1**."), spare.digit));
}

} // namespace

Figure figureOf(Chain chain)
{
    Figure figure{.technique = Technique::XyChain,
                  .wings = {chain.front().cell(), chain.back().cell()}};
    for (std::size_t index = 2; index + 2 < chain.size(); index += 2) {
        figure.pivot.push_back(chain[index].cell());
    }
    figure.chain = std::move(chain);
    return figure;
}

int routeQuality(const Position& position, const std::vector<Cell>& route)
{
    int quality = 0;
    for (std::size_t at = 1; at < route.size(); ++at) {
        if (sees(route[at - 1], route[at])) {
            quality += position.candidates(route[at - 1]).intersects(position.candidates(route[at]))
                           ? 2
                           : 1;
        }
    }
    return quality;
}

std::vector<Cell> routeOf(const Position& position, const Figure& figure)
{
    std::vector<Cell> route = figure.pivot;
    route.insert(route.begin(), figure.wings.front());
    route.push_back(figure.wings.back());
    std::vector<Cell> swapped = route;
    std::swap(swapped.front(), swapped.back());
    return figure.chain.empty() && routeQuality(position, swapped) > routeQuality(position, route)
               ? swapped
               : route;
}

Chain trace(const Position& position, const Figure& figure)
{
    if (!figure.chain.empty()) {
        return figure.chain;
    }
    assert(position.cellsOfSize(2).containsAll(figure.cells()));
    const std::vector<Cell> route = routeOf(position, figure);
    std::vector<Chain> chains;
    for (Digit digit : position.candidates(route.front())) {
        Chain& chain = chains.emplace_back();
        for (auto cell = route.begin(); cell != route.end() && position.has({*cell, digit});
             ++cell) {
            chain.emplace_back(Candidate{*cell, digit});
            digit = (position.candidates(*cell) - digit).first();
            chain.emplace_back(Candidate{*cell, digit});
        }
    }
    return std::ranges::max(chains, {}, [](const Chain& chain) {
        return std::pair(cellsReached(chain), chain.front().digit == chain.back().digit);
    });
}

std::vector<Rule> rules()
{
    using enum Judgement;
    return {{NotBivalue, testSizes, say(Tr::tr("One cell has more than two candidates"))},
            {BrokenLink, testSight, say(Tr::tr("A cell does not see the next one"))},
            {OddRemotePair, testPairLength,
             say(Tr::tr("The cells are all one pair, and odd in number"))},
            {EndsDiffer, testEnds, say(Tr::tr("The two ends have different digits spare"))}};
}

} // namespace wings::xy_chain
