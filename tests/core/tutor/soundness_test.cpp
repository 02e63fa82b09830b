#include "solve/fillings.h"
#include "solve/generator.h"
#include "solve/path.h"
#include "solve/solutions.h"
#include "techniques/catalogue.h"
#include "tests/core/tutor/told.h"
#include "tutor/explain/filling_stages.h"
#include "tutor/judge/judge.h"
#include "tutor/judge/wing_feedback.h"

#include <rapidcheck/gtest.h>
#include <set>

// The judge against a plain enumeration of every filling, and on claims that are no taught wing.

namespace wings {
namespace {

using testing::HasSubstr;
using testing::Not;

bool breaksNoRule(const Position& position, CellSet cells, const CandidateSet& filling)
{
    const std::vector<Candidate> values = filling.list();
    for (const Candidate one : values) {
        if (!position.has(one) || std::ranges::any_of(values, [&](Candidate other) {
                return clash(one, other) && one != other;
            })) {
            return false;
        }
    }
    for (const House house : allHouses) {
        for (const Digit digit : allDigits) {
            const CellSet places = house.cells() & position.cellsWith(digit);
            if (!places.empty() && cells.containsAll(places) &&
                !places.intersects(filling.cellsWith(digit))) {
                return false;
            }
        }
    }
    return filling.cells() == cells;
}

std::vector<CandidateSet> everyFilling(const Position& position, CellSet cells)
{
    std::vector<CandidateSet> all(1);
    for (const Cell each : cells) {
        std::vector<CandidateSet> longer;
        for (const CandidateSet& start : all) {
            for (const Digit digit : position.candidates(each)) {
                longer.push_back(start | CandidateSet{{each, digit}});
            }
        }
        all = std::move(longer);
    }
    std::erase_if(
        all, [&](const CandidateSet& filling) { return !breaksNoRule(position, cells, filling); });
    return all;
}

bool rulesOut(const CandidateSet& filling, Candidate strike)
{
    return std::ranges::any_of(filling.list(),
                               [&](Candidate value) { return clash(value, strike); });
}

CandidateSet drawnAsTrue(const Scene& scene)
{
    CandidateSet drawn;
    for (const Emphasis& each : scene.emphases) {
        if (each.style == Emphasis::Style::True) {
            drawn.insert(each.candidate);
        }
    }
    return drawn;
}

/// A real pattern with a cell or two changed comes nearer to fooling the judge than noise does.
CellSet someCells(const Position& position, Random& random)
{
    std::vector<Deduction> steps = findEveryWing(position);
    std::ranges::copy(findAll(Technique::Chain, position), std::back_inserter(steps));
    CellSet picked = random.pick(steps).cells;
    for (int change = random.below(3); change > 0 || picked.size() < 2 || picked.size() > 6;
         --change) {
        const bool drops = picked.size() > 6 || (picked.size() > 2 && random.chance(0.5));
        picked.toggle(
            random.pick(drops ? picked : (position.emptyCells() & peers(random.pick(picked)))));
    }
    return picked;
}

RC_GTEST_PROP(Judge, SaysYesOnlyOfEveryFillingAndNoOnlyWithAWitness, (std::uint64_t seed))
{
    Random random(seed);
    const Position position = generate(random.pick(firstWings().first(3)), random).stalled;
    for (int claim = 0; claim < 4; ++claim) {
        const CellSet picked = someCells(position, random);
        const std::vector<CandidateSet> fillings = everyFilling(position, picked);
        const CandidateSet proved = Fillings(position, picked).provedStrikes();
        const CandidateSet near =
            position.candidatesIn(picked | peers(random.pick(picked)), position.candidates(picked));
        const Candidate strike =
            random.pick((proved.empty() || random.chance(0.5) ? near : proved).list());

        const Feedback feedback =
            judge(position, picked, {strike},
                  random.chance(0.5) ? std::optional(random.pick(wingTechniques())) : std::nullopt);
        expectWellFormed(feedback.stages);
        if (feedback.verdict == Verdict::Uniqueness) {
            RC_ASSERT(!proved.contains(strike));
            RC_ASSERT(!uniqueSolution(position).value().values().contains(strike));
            continue;
        }
        const bool isYes = feedback.isRight() || feedback.verdict == Verdict::MissedTarget;
        RC_ASSERT(isYes == std::ranges::all_of(fillings, [&](const CandidateSet& each) {
                      return rulesOut(each, strike);
                  }));
        if (!isYes) {
            const CandidateSet shown = drawnAsTrue(feedback.stages.at(1).scene);
            RC_ASSERT(breaksNoRule(position, picked, shown));
            RC_ASSERT(!rulesOut(shown, strike));
        }
    }
}

TEST(Judge, NamesEveryChainOnASolvingPathFromItsCellsAlone)
{
    Random random(6);
    std::set<ChainName> names;
    for (int round = 0; round < 60; ++round) {
        const Position position = generate(Technique::YWing, random).stalled;
        for (const Deduction& chain : findAll(Technique::Chain, position)) {
            for (const CandidateSet& strikes : {CandidateSet(), chain.strikes}) {
                const Feedback feedback = judge(position, chain.cells, strikes);
                EXPECT_TRUE(feedback.isRight() || feedback.verdict == Verdict::MissedTarget)
                    << told(feedback.message);
                names.insert(feedback.wing ? feedback.wing->chainName : ChainName::None);
            }
        }
    }
    EXPECT_THAT(names, testing::IsSupersetOf({ChainName::Skyscraper, ChainName::TwoStringKite}));
}

/// Cells that step down the board, each seeing only the one before and the one after.
std::vector<Cell> staircase(int length)
{
    std::vector<Cell> route;
    for (const char* name : {"r1c1", "r2c2", "r2c5", "r5c5", "r6c6", "r6c9"}) {
        route.push_back(cell(name));
    }
    route.resize(length);
    return route;
}

TEST(Judge, AcceptsTheStrikeOfAShorterRemotePairWithinALongerOne)
{
    const std::vector<Cell> route = staircase(6);
    Position position;
    for (const Cell each : route) {
        position.setCandidates(each, digits("12"));
    }
    const Figure figure{
        Technique::XyChain, {route.begin() + 1, route.end() - 1}, {route.front(), route.back()}};
    const Feedback feedback = judge(position, figure, candidates({"1r5c1"}));
    EXPECT_EQ(feedback.verdict, Verdict::Sound);
    EXPECT_EQ(feedback.wing.value().cells, CellSet::of(staircase(4)));
    EXPECT_THAT(told(feedback.message),
                testing::AllOf(HasSubstr("Remote Pair"), Not(HasSubstr("luck"))));
}

TEST(Judge, FollowsAChainOfTwentyFourCellsAsItIsHanded)
{
    // Each cell's digit in a solution is the spare one of the cell before, so the chain can be
    // filled.
    const Position solution = solutions(Position(), 1).front();
    Position position;
    std::vector<Cell> route{Cell()};
    const Digit z = *solution.valueAt(route.front());
    while (route.size() < 24) {
        route.push_back(
            (peers(route.back()) - CellSet::of(route) - solution.values().cellsWith(z)).first());
    }
    for (std::size_t at = 0; at < route.size(); ++at) {
        const Digit passed = at + 1 < route.size() ? *solution.valueAt(route[at + 1]) : z;
        position.setCandidates(route[at], {*solution.valueAt(route[at]), passed});
    }
    const Figure figure{
        Technique::XyChain, {route.begin() + 1, route.end() - 1}, {route.front(), route.back()}};

    const Feedback feedback = judge(position, figure);
    ASSERT_TRUE(feedback.wing) << told(feedback.message);
    EXPECT_EQ(feedback.wing->cells.size(), 24);
    EXPECT_TRUE(judge(position, figure.cells()).isRight());
}

TEST(Judge, ArguesByContradictionWhereItMustOrElseShowsTheWaysToFillTheCells)
{
    // One Y-Wing takes the 3 from r5c5 and another the 6.
    const Position position = diagram({{"r1c1", "12"},
                                       {"r1c5", "13"},
                                       {"r5c1", "23"},
                                       {"r9c9", "45"},
                                       {"r9c5", "46"},
                                       {"r5c9", "56"},
                                       {"r5c5", "369"}});
    const Feedback feedback =
        judge(position, allCells - position.cellsOfSize(9), candidates({"9r4c4"}));
    EXPECT_EQ(feedback.verdict, Verdict::Sound);
    EXPECT_THAT(told(feedback.stages.back().text),
                HasSubstr("If r5c5 is 3, then r1c1 has no candidate left."));

    const Stages many = fillingStages(
        {position}, Fillings(position, allCells - position.cellsOfSize(9)), candidate("9r4c4"));
    EXPECT_THAT(told(many.back().text), testing::AllOf(HasSubstr("r5c5 is 9, so r4c4 is not 9"),
                                                       HasSubstr("too many ways to show")));

    const Stages few = fillingStages(
        {position}, Fillings(position, cells({"r1c1", "r1c5", "r5c1"})), candidate("3r5c5"));
    EXPECT_EQ(told(few.at(0).title), "Way 1 of 4 to fill them");
    EXPECT_THAT(told(few.back().text), HasSubstr("There is no other way"));
}

TEST(Judge, SaysWhichPatternItAssumedOrThatThereIsNone)
{
    const Position position = diagram({{"r4c3", "38"}, {"r6c1", "35"}, {"r9c3", "68"}});
    EXPECT_THAT(told(judge(position, cells({"r4c3", "r6c1", "r9c3"})).message),
                HasSubstr("The nearest pattern is the Y-Wing"));
    EXPECT_EQ(judge(position, cells({"r1c1", "r5c5"}), candidates({"1r1c5"})).verdict,
              Verdict::NotProved);
}

TEST(AskAbout, OwnsUpToASecondArgumentOnTheSameCells)
{
    const Position loop = diagram({{"r1c1", "12"}, {"r1c5", "23"}, {"r5c5", "34"}, {"r5c1", "14"}});
    const Deduction wing = findFirst(Technique::XyChain, loop).value();
    const Candidate other =
        (Fillings(loop, wing.cells).provedStrikes() - wing.strikes).list().front();
    EXPECT_THAT(told(askAbout(loop, wing, other).text), HasSubstr("a second argument"));
}

} // namespace
} // namespace wings
