#include "proof/checker.h"
#include "tests/core/solver/support.h"

#include <rapidcheck/gtest.h>

#include <algorithm>
#include <set>

namespace wings {
namespace {

/// A position from somewhere on a puzzle's path, mostly one where the basics have run out.
RandomPuzzle partSolved(Random& random)
{
    for (;;) {
        RandomPuzzle made = randomPuzzle(random);
        const auto hardest = random.pick(techniquesUpTo(Technique::XyChain));
        made.puzzle =
            summarise(made.puzzle, random.chance(0.3) ? hardest : Technique::Jellyfish).end;
        if (!made.puzzle.isFull()) {
            return made;
        }
    }
}

RC_GTEST_PROP(Properties, NoStepStrikesOrContradictsTheSolution, (std::uint64_t seed))
{
    Random random(seed);
    const RandomPuzzle made = partSolved(random);
    const CandidateSet truth = made.solution.values();
    for (const Technique technique : techniquesUpTo(Technique::Net)) {
        for (const Deduction& step : findAll(technique, made.puzzle)) {
            RC_ASSERT(step.strikes - truth == step.strikes);
            RC_ASSERT(step.placement.has_value() == step.strikes.empty());
            RC_ASSERT((!step.placement || truth.contains(*step.placement)));
        }
    }
}

RC_GTEST_PROP(Properties, TheFirstStepIsTheFirstOfAll, (std::uint64_t seed))
{
    Random random(seed);
    const Position position = partSolved(random).puzzle;
    for (const Technique technique : techniquesUpTo(Technique::Net)) {
        const std::vector<Deduction> all = findAll(technique, position);
        RC_ASSERT(findFirst(technique, position) ==
                  (all.empty() ? std::nullopt : std::optional(all.front())));
    }
}

/// Relabels digits, reorders bands, stacks and the lines within them, and may transpose.
class Symmetry {
public:
    explicit Symmetry(Random& random)
        : m_rows(lineOrder(random)), m_columns(lineOrder(random)), m_transposes(random.chance(0.5))
    {
        random.shuffle(m_digits);
    }

    Candidate of(Candidate mark) const
    {
        const int down = m_rows[mark.cell.row()];
        const int across = m_columns[mark.cell.column()];
        return {m_transposes ? Cell::at(across, down) : Cell::at(down, across),
                m_digits[mark.digit.index()]};
    }

    CandidateSet of(const CandidateSet& marks) const
    {
        CandidateSet moved;
        for (const Candidate mark : marks.list()) {
            moved.insert(of(mark));
        }
        return moved;
    }

    Position of(const Position& position) const
    {
        Position moved;
        for (const Candidate value : position.values().list()) {
            moved.place(of(value));
        }
        for (const Digit digit : allDigits) {
            moved.strike(of(CandidateSet(digit, allCells - position.cellsWith(digit))));
        }
        return moved;
    }

private:
    static std::vector<int> lineOrder(Random& random)
    {
        std::array bands{0, 3, 6};
        random.shuffle(bands);
        std::vector<int> order;
        for (const int band : bands) {
            std::array lines{band, band + 1, band + 2};
            random.shuffle(lines);
            order.insert(order.end(), lines.begin(), lines.end());
        }
        return order;
    }

    std::vector<int> m_rows;
    std::vector<int> m_columns;
    bool m_transposes;
    std::vector<Digit> m_digits{allDigits.begin(), allDigits.end()};
};

CandidateSet everyChange(Technique technique, const Position& position)
{
    CandidateSet changes;
    for (const Deduction& step : findAll(technique, position)) {
        changes = changes | (step.placement ? CandidateSet{*step.placement} : step.strikes);
    }
    return changes;
}

RC_GTEST_PROP(Properties, ResultsFollowTheGridsSymmetries, (std::uint64_t seed))
{
    Random random(seed);
    const Position position = partSolved(random).puzzle;
    const Symmetry symmetry(random);
    const Position moved = symmetry.of(position);
    for (const Technique technique : techniquesUpTo(furtherWings().back())) {
        RC_ASSERT(everyChange(technique, moved) == symmetry.of(everyChange(technique, position)));
    }
    const auto chainLength = [](const Position& each) {
        return findFirst(Technique::Chain, each).value_or(Deduction()).chain.size();
    };
    RC_ASSERT(chainLength(moved) == chainLength(position));
}

struct Argued {
    Position position;
    Proof proof;
};

Argued anyProof(Random& random)
{
    for (;;) {
        const Position position = partSolved(random).puzzle;
        const Technique technique =
            random.chance(0.2) ? Technique::Chain : random.pick(firstWings());
        if (const auto steps = findAll(technique, position); !steps.empty()) {
            return {position, prove(position, random.pick(steps))};
        }
    }
}

RC_GTEST_PROP(Properties, TheCheckerRejectsAProofWithACaseDropped, (std::uint64_t seed))
{
    Random random(seed);
    Argued argued = anyProof(random);
    random.shuffle(argued.proof.cases);
    argued.proof.cases.pop_back();
    RC_ASSERT(check(argued.position, argued.proof) == ProofCheck::SplitNotExhaustive);
}

RC_GTEST_PROP(Properties, TheCheckerRejectsAProofWithAnInferenceAltered, (std::uint64_t seed))
{
    Random random(seed);
    Argued argued = anyProof(random);
    random.shuffle(argued.proof.cases);
    std::vector<Inference>& inferences = argued.proof.cases.front().inferences;
    const auto altered = inferences.begin() + random.below(static_cast<int>(inferences.size()));
    // A chain may deny one of its own strikes on the way, and then has an inference to spare.
    RC_PRE(std::ranges::count(inferences, altered->candidate, &Inference::candidate) == 1);
    if (random.chance(0.5)) {
        altered->candidate.digit = random.pick(allDigits - altered->candidate.digit);
    } else {
        altered->candidate.cell = random.pick(allCells - altered->candidate.cell);
    }
    RC_ASSERT(check(argued.position, argued.proof) != ProofCheck::Sound);
}

RC_GTEST_PROP(Properties, TheSummaryIsThePathsEvenOnASpoiltPuzzle, (std::uint64_t seed))
{
    Random random(seed);
    Position start = partSolved(random).puzzle;
    const Cell spot = random.pick(start.emptyCells());
    const int damage = random.below(4);
    if (damage == 1) {
        start.strike(Candidate{spot, random.pick(start.candidates(spot))});
    } else if (damage == 2) {
        start.place({spot, random.pick(allDigits)});
    } else if (damage == 3) {
        start = start.givensOnly();
        start.erase(random.pick(start.givens()));
    }
    const Path path = solvingPath(start);
    std::set<Technique, bool (*)(Technique, Technique)> needs(
        [](Technique a, Technique b) { return isHarder(b, a); });
    for (const Deduction& step : path.steps) {
        if (tierOf(step.technique) != Tier::Basic) {
            needs.insert(step.technique);
        }
    }
    const Summary summary = summarise(start);
    RC_ASSERT(summary.end == path.end);
    RC_ASSERT(std::ranges::equal(summary.needs, needs));
}

} // namespace
} // namespace wings
