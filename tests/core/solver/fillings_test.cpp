#include "solve/fillings.h"
#include "tests/core/solver/support.h"

namespace wings {
namespace {

/// Every way to fill the cells with no clash, by trying them all.
std::vector<CandidateSet> everyChoice(const Position& position, CellSet cells)
{
    if (cells.empty()) {
        return {CandidateSet()};
    }
    std::vector<CandidateSet> choices;
    for (const Digit digit : position.candidates(cells.first())) {
        Position next = position;
        next.place({cells.first(), digit});
        for (const CandidateSet& rest : everyChoice(next, cells.withoutFirst())) {
            choices.push_back(rest | CandidateSet{{cells.first(), digit}});
        }
    }
    return choices;
}

TEST(Fillings, AreAllFoundThoughDeadEndsAreJumpedOver)
{
    Random random(1);
    for (int round = 0; round < 200; ++round) {
        const Position position = stallBeyond(Technique::Jellyfish, round);
        const CellSet band = bandOf(random.pick(position.emptyCells())) & position.emptyCells();
        CellSet picked;
        for (int count = 0; count < 10; ++count) {
            picked.insert(random.pick(band));
        }
        const Fillings fillings(position, picked);
        const CandidateSet barred{random.pick(position.candidatesIn(picked).list())};
        std::vector<CandidateSet> expected = everyChoice(position, picked);
        std::erase_if(expected, [&](const CandidateSet& choice) {
            return choice.containsAll(barred) ||
                   std::ranges::any_of(fillings.confined(), [&](HouseSplit need) {
                       return !need.house.cells().intersects(choice.cellsWith(need.digit));
                   });
        });
        const std::vector<CandidateSet> found = fillings.some(1'000'000, barred);
        EXPECT_TRUE(std::ranges::is_permutation(found, expected)) << round;
    }
}

TEST(Fillings, CellsBesideASubsetAddNothingToWhatItProves)
{
    Position position;
    const CellSet subset = cells({"r9c1", "r9c2", "r9c3", "r9c4", "r9c5", "r9c6"});
    const CellSet beside = cells({"r1c1", "r2c4", "r3c7", "r4c2", "r5c5", "r6c8"});
    for (const Cell each : subset | beside) {
        position.setCandidates(each, digits(subset.contains(each) ? "123456" : "56789"));
    }
    EXPECT_EQ(Fillings(position, subset | beside).provedStrikes(),
              position.candidatesIn(House::row(8).cells() - subset, digits("123456")));
}

} // namespace
} // namespace wings
