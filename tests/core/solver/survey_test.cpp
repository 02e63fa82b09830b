#include "tests/core/solver/support.h"

#include <algorithm>
#include <iterator>
#include <set>

namespace wings {
namespace {

/// Calls `visit` with each position on the puzzle's path at which the basics have run out.
template <class Visit>
void forEachStall(Position position, const Visit& visit)
{
    for (;;) {
        position = summarise(position, Technique::Jellyfish).end;
        if (position.isFull()) {
            return;
        }
        visit(position);
        apply(nextStep(position).value(), position);
    }
}

TEST(Survey, EveryWingAndChainOfTwoThousandPuzzlesIsProvedAndSparesTheSolution)
{
    std::set<Technique> techniques;
    std::set<ChainName> names;
    for (int number = 0; number < 2000; ++number) {
        const RandomPuzzle made = puzzleNumber(number);
        forEachStall(made.puzzle, [&](const Position& position) {
            std::vector<Deduction> steps = findEveryWing(position);
            for (const Technique technique :
                 {Technique::Chain, Technique::GroupedChain, Technique::Net}) {
                std::ranges::copy(findAll(technique, position), std::back_inserter(steps));
            }
            for (const Deduction& step : steps) {
                ASSERT_TRUE(isProved(position, step)) << toLibraryLine(position);
                ASSERT_TRUE((step.strikes & made.solution.values()).empty());
                ASSERT_TRUE(step.zone.empty() || step.zone.containsAll(step.strikes.cells()));
                techniques.insert(step.technique);
                names.insert(step.chainName);
            }
        });
    }
    EXPECT_EQ(techniques.size(), wingTechniques().size() + 3);
    EXPECT_EQ(names.size(), static_cast<std::size_t>(ChainName::Ring) + 1);
}

TEST(Survey, EveryWingFoundIsRecognisedFromItsCells)
{
    for (int number = 0; number < 100; ++number) {
        forEachStall(puzzleNumber(number).puzzle, [](const Position& position) {
            for (const Deduction& wing : findEveryWing(position)) {
                ASSERT_THAT(recognise(wing.technique, position, wing.cells),
                            testing::Contains(testing::Field(&Deduction::strikes, wing.strikes)))
                    << toLibraryLine(position);
            }
        });
    }
}

/// FNV-1a, over everything that a deduction says.
class Signature {
public:
    void add(const Deduction& step)
    {
        add(static_cast<int>(step.technique));
        add(static_cast<int>(step.chainName));
        addSet(step.digits);
        addSet(step.houses);
        for (const CellSet role : {step.cells, step.pivot, step.wings, step.zone}) {
            addSet(role);
        }
        for (const ChainNode& node : step.chain) {
            addMarks(node.candidates().list());
        }
        addMarks(step.strikes.list());
        addMarks(step.placement ? std::vector{*step.placement} : std::vector<Candidate>());
    }
    std::uint64_t value() const { return m_hash; }

private:
    void add(int number) { m_hash = (m_hash ^ static_cast<std::uint64_t>(number)) * 0x100000001b3; }

    template <class Set>
    void addSet(Set set)
    {
        add(set.size());
        for (const auto element : set) {
            add(element.index());
        }
    }

    void addMarks(const std::vector<Candidate>& marks)
    {
        add(static_cast<int>(marks.size()));
        for (const Candidate mark : marks) {
            add(mark.cell.index() * Digit::count + mark.digit.index());
        }
    }

    std::uint64_t m_hash = 0xcbf29ce484222325;
};

// Tuning must leave this number alone. Change it only with a change to what the solver finds.
TEST(Survey, TheSignatureOfAllDeductionsIsUnchanged)
{
    Signature signature;
    for (int number = 0; number < 300; ++number) {
        Position position = puzzleNumber(number).puzzle;
        for (const Deduction& step : solvingPath(position).steps) {
            signature.add(step);
            for (const Technique technique : techniquesUpTo(Technique::Chain)) {
                for (const Deduction& other :
                     step.placement ? std::vector<Deduction>() : findAll(technique, position)) {
                    signature.add(other);
                }
            }
            apply(step, position);
        }
    }
    EXPECT_EQ(signature.value(), 17948688004181641262U);
}

} // namespace
} // namespace wings
