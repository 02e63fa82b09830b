#include "tests/core/progress/simulation.h"

#include "techniques/catalogue.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

namespace wings {
namespace {

constexpr Skill firstSkill{Technique::YWing, QuestionKind::Strike};

auto drillsOf(Verdict verdict, const std::vector<Attempt>& attempts)
{
    return std::ranges::count(attempts, std::optional(verdict), &Attempt::drill);
}

/// Makes `mistake` whenever it is tempted, and with some chance otherwise.
Simulation::Answerer proneTo(Verdict mistake)
{
    return [mistake](const QuestionPlan& plan, Random& random) {
        return plan.drill == mistake || random.chance(0.1) ? mistake : Verdict::Correct;
    };
}

TEST(SimulatedLearner, ABeginnerStartsOnAnEasyYWingStrikeWithAids)
{
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        Simulation beginner(seed);
        EXPECT_EQ(planQuestion(beginner.learner, beginner.now, beginner.random),
                  (QuestionPlan{firstSkill, Difficulty::Easy, std::nullopt, true}));
    }
}

TEST(SimulatedLearner, OneWhoKeepsMakingAMistakeMeetsItMoreOftenThanOneWhoStops)
{
    constexpr Verdict mistake = Verdict::OutsideKillZone;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Simulation stubborn(seed);
        Simulation quick(seed);
        quick.ask([](const QuestionPlan&, Random&) { return mistake; });
        const std::vector<Attempt> ofStubborn = stubborn.practise(200, proneTo(mistake));

        EXPECT_GT(drillsOf(mistake, ofStubborn), 30);
        EXPECT_LT(drillsOf(mistake, ofStubborn), 100);
        EXPECT_EQ(drillsOf(Verdict::WrongDigit, ofStubborn), 0);
        EXPECT_THAT(drillsOf(mistake, quick.practise(200, alwaysRight)),
                    testing::AllOf(testing::Ge(3), testing::Le(6)));
    }
}

TEST(SimulatedLearner, AMistakeReturnsAtGrowingIntervalsAndThenNoMore)
{
    Simulation simulation(1);
    QDateTime last =
        simulation.ask([](const QuestionPlan&, Random&) { return Verdict::WrongDigit; }).time;
    std::vector<qint64> gaps;
    for (const Attempt& attempt : simulation.practise(1200, alwaysRight)) {
        if (attempt.drill) {
            gaps.push_back(std::exchange(last, attempt.time).secsTo(attempt.time));
        }
    }
    EXPECT_EQ(gaps.size(), 6);
    EXPECT_TRUE(std::ranges::is_sorted(gaps)) << testing::PrintToString(gaps);
    EXPECT_THAT(simulation.learner.drills(), testing::IsEmpty());
}

TEST(SimulatedLearner, AStrongOneReachesFindWithinEightRoundsAndThenEveryTechniqueTaught)
{
    const auto strong = [](const QuestionPlan&, Random& random) {
        return rightWithChance(0.97, random);
    };
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Simulation simulation(seed);
        EXPECT_THAT(simulation.practise(80, strong),
                    testing::Contains(testing::Field(&Attempt::skill,
                                                     Skill{Technique::YWing, QuestionKind::Find})));
        for (const Technique technique : firstWings()) {
            simulation.learner.meet(technique);
        }
        simulation.practise(900, strong);
        for (const Technique technique : firstWings()) {
            EXPECT_TRUE(simulation.learner.ratingOf({technique, QuestionKind::Find}).isLearnt());
        }
        EXPECT_TRUE(
            simulation.learner.ratingOf({Technique::YWing, QuestionKind::Find}).isMastered());
    }
}

TEST(SimulatedLearner, AGuesserIsNeverRatedAsHavingMasteredAnything)
{
    const auto guess = [](const QuestionPlan& plan, Random& random) {
        const bool isYesOrNo =
            plan.skill.kind == QuestionKind::RealOrFake || plan.skill.kind == QuestionKind::AnyWing;
        return rightWithChance(isYesOrNo ? 0.5 : 0.3, random);
    };
    for (std::uint64_t seed = 0; seed < 210; ++seed) {
        Simulation guesser(seed);
        // Most keep to one kind, which gives luck its best chance.
        if (const auto index = seed % (questionKinds.size() + 1); index < questionKinds.size()) {
            guesser.limits.kind = questionKinds.at(index);
        }
        for (int question = 0; question < 300; ++question) {
            const Skill skill = guesser.ask(guess).skill;
            ASSERT_FALSE(guesser.learner.ratingOf(skill).isMastered()) << "seed " << seed;
        }
    }
}

TEST(SimulatedLearner, LearnersOfUnlikeAbilityAllGetAboutFourInFiveRight)
{
    for (const double ability : {0.6, 1.2, 1.8, 2.4}) {
        const auto answer = [ability](const QuestionPlan& plan, Random& random) {
            const double level = static_cast<int>(plan.difficulty) - 0.8;
            return rightWithChance(1 / (1 + std::exp(level - ability)), random);
        };
        const std::vector<Attempt> attempts = Simulation(7).practise(2000, answer);
        EXPECT_NEAR(static_cast<double>(std::ranges::count_if(attempts, &Attempt::isRight)) / 2000,
                    0.8, 0.05)
            << ability;
    }
}

TEST(SimulatedLearner, AidsFadeAsTheRatingRisesAndReturnIfItFalls)
{
    Simulation simulation(3);
    simulation.limits = {firstSkill.technique, firstSkill.kind};
    const std::vector<Attempt> rising = simulation.practise(10, alwaysRight);
    EXPECT_TRUE(rising.front().aids);
    EXPECT_FALSE(rising.back().aids);
    EXPECT_TRUE(
        simulation.practise(6, [](const QuestionPlan&, Random&) { return Verdict::WrongDigit; })
            .back()
            .aids);
}

TEST(SimulatedLearner, OneWhoLeansOnHintsMastersNothing)
{
    Simulation simulation(4);
    simulation.limits = {firstSkill.technique, firstSkill.kind};
    simulation.hints = 2;
    simulation.practise(200, alwaysRight);
    EXPECT_FALSE(simulation.learner.ratingOf(firstSkill).isLearnt());
}

TEST(SimulatedLearner, ALaterTechniqueComesInOnceItsLessonIsDone)
{
    Simulation simulation(5);
    const auto weak = [](const QuestionPlan&, Random& random) {
        return rightWithChance(0.5, random);
    };
    const auto isAbout = [](Technique technique) {
        return testing::Field(&Attempt::skill, testing::Field(&Skill::technique, technique));
    };
    EXPECT_THAT(simulation.practise(60, weak), testing::Each(isAbout(Technique::YWing)));
    simulation.learner.meet(Technique::WWing);
    EXPECT_THAT(simulation.practise(60, weak), testing::Contains(isAbout(Technique::WWing)));
}

TEST(SimulatedLearner, OneWhoKnowsTheArgumentMostlySearchesAndOnlyForWhatWasTaught)
{
    Simulation simulation(8);
    simulation.limits.technique = Technique::WWing;
    simulation.practise(10, proneTo(Verdict::WrongDigit));
    simulation.limits = {};
    simulation.practise(20, alwaysRight);
    int searches = 0;
    for (const Attempt& attempt : simulation.practise(300, alwaysRight)) {
        EXPECT_EQ(attempt.skill.technique, Technique::YWing);
        searches += isSearch(attempt.skill.kind) ? 1 : 0;
    }
    EXPECT_GT(searches, 180);
}

TEST(Scheduler, CoachesTheFirstSearchesAndSaysWhenItStops)
{
    Simulation simulation(9);
    const auto next = [&](Difficulty difficulty) {
        simulation.limits = {Technique::YWing, QuestionKind::Find, difficulty};
        return planQuestion(simulation.learner, simulation.now, simulation.random,
                            simulation.limits);
    };
    EXPECT_FALSE(next(Difficulty::Hard).aids);
    EXPECT_FALSE(next(Difficulty::Hard).sorts);
    EXPECT_TRUE(next(Difficulty::Easy).sorts);
    simulation.practise(3, alwaysRight);
    EXPECT_FALSE(next(Difficulty::Easy).sorts);
    EXPECT_FALSE(next(Difficulty::Easy).note.isEmpty());
}

TEST(Scheduler, KeepsToEveryLimitThatSuitsTheTechnique)
{
    Simulation simulation(6);
    simulation.practise(100, proneTo(Verdict::WrongDigit));
    for (const Technique technique : firstWings()) {
        for (const QuestionKind kind : questionKinds) {
            simulation.limits = {technique, kind, Difficulty::Hard, Verdict::PatternCell};
            const Attempt attempt = simulation.ask(alwaysRight);
            EXPECT_EQ(attempt.skill.technique, technique);
            EXPECT_THAT(kindsFor(technique), testing::Contains(attempt.skill.kind));
            EXPECT_EQ(attempt.skill.kind == kind,
                      std::ranges::count(kindsFor(technique), kind) == 1);
            EXPECT_EQ(attempt.difficulty, Difficulty::Hard);
            EXPECT_EQ(attempt.drill, Verdict::PatternCell);
        }
    }
}

} // namespace
} // namespace wings
