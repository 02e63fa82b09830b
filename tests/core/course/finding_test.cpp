#include "tutor/course/course.h"
#include "tutor/quiz/saved_round.h"

#include <gmock/gmock.h>

#include <functional>

namespace wings::course {
namespace {

using enum SearchLevel;
using testing::ElementsAre;

/// A simulated learner at the Y-Wing's node for finding.
class FindingRound : public testing::Test {
protected:
    enum class Answer { Clean, Wrong, Hinted, WithAids };
    using Levels = std::vector<SearchLevel>;

    void ask()
    {
        // What the board is does not matter here, and making one is slow.
        static const Question sample = [] {
            Random random(1);
            return makeQuestion(findPlan(Technique::YWing, Bare), random);
        }();
        Question question = sample;
        question.plan = round.nextOrder(learner, now).plan;
        round.ask(question, now);
    }

    void give(Answer answer)
    {
        if (answer == Answer::Hinted) {
            round.exercise()->takeHint();
        } else if (answer == Answer::WithAids) {
            round.exercise()->setAids({.sight = true});
        }
        learner.record(
            round.record(answer == Answer::Wrong ? Verdict::WingUnseen : Verdict::Correct, now));
        round.goOn();
    }

    SearchLevel level() const { return searchLevelOf(round.entries().back().question.plan); }

    /// The level of each find that is asked, until the round ends.
    Levels play(const std::function<Answer(SearchLevel)>& answerAt)
    {
        Levels levels;
        while (round.phase() != Round::Phase::Summary && levels.size() < 200) {
            ask();
            levels.push_back(level());
            give(answerAt(level()));
        }
        return levels;
    }

    /// Gives these answers, and then clean ones.
    Levels play(std::vector<Answer> answers = {})
    {
        std::size_t given = 0;
        return play(
            [&](SearchLevel) { return given < answers.size() ? answers[given++] : Answer::Clean; });
    }

    void showFind(Verdict verdict, bool aids)
    {
        learner.record(
            {.skill = find, .verdict = verdict, .aids = aids, .source = AttemptSource::Lesson});
    }

    QuestionPlan practice() const
    {
        Random random(1);
        return planQuestion(learner, now, random, {find.technique, find.kind, Difficulty::Easy});
    }

    const Skill find{Technique::YWing, QuestionKind::Find};
    const QDateTime now = QDateTime::fromSecsSinceEpoch(1'800'000'000, Qt::UTC);
    Learner learner;
    Round round{Course().outline("y-wing-finding")->round(), 1};
};

TEST_F(FindingRound, TwoCleanFindsTakeAnAidAwayAndSaySo)
{
    EXPECT_THAT(play(), ElementsAre(Shaded, Shaded, Bare, Bare));
    for (const std::size_t index : {0, 1, 2, 3}) {
        EXPECT_EQ(round.entries()[index].question.plan.note.isEmpty(), index != 2);
    }
    EXPECT_EQ(starsFor(round.unaidedCount(), round.length()), mostStars);
}

TEST_F(FindingRound, TwoMissesGiveHelpBackDownToOneBand)
{
    EXPECT_THAT(play(std::vector(6, Answer::Wrong)),
                ElementsAre(Shaded, Shaded, Sorted, Sorted, Band, Band, Band, Band, Sorted, Sorted,
                            Shaded, Shaded, Bare, Bare));
}

TEST_F(FindingRound, OneMissCostsOneMoreFind)
{
    EXPECT_THAT(play({Answer::Clean, Answer::Wrong}),
                ElementsAre(Shaded, Shaded, Shaded, Bare, Bare));
}

TEST_F(FindingRound, AFindWithAHintOrAnAidSwitchedOnIsNotClean)
{
    EXPECT_THAT(play({Answer::Clean, Answer::Clean, Answer::Hinted, Answer::WithAids}),
                ElementsAre(Shaded, Shaded, Bare, Bare, Shaded, Shaded, Bare, Bare));
}

TEST_F(FindingRound, EndsOnTwoFindsWithNoAidsWhateverTheLearnersSkill)
{
    Random random(1);
    for (int each = 0; each < 30; ++each) {
        learner = {};
        round = Round(round.choice(), random.next());
        // More help makes a find likelier, and so does practice.
        double skill = 0.03 * each;
        const Levels levels = play([&](SearchLevel at) {
            skill += 0.02;
            return random.chance(skill - 0.1 * static_cast<int>(at)) ? Answer::Clean
                                                                     : Answer::Wrong;
        });
        ASSERT_EQ(round.phase(), Round::Phase::Summary);
        EXPECT_EQ(levels.back(), Bare);
        EXPECT_TRUE(round.entries().back().findTime);
        EXPECT_GE(std::ranges::count_if(round.entries(),
                                        [](const auto& one) { return one.findTime.has_value(); }),
                  2);
    }
}

TEST_F(FindingRound, NeitherItNorPracticeStartsBelowWhatWasShown)
{
    const auto start = [&] { return searchLevelOf(round.nextOrder(learner, now).plan); };
    showFind(Verdict::WingUnseen, true);
    EXPECT_EQ(start(), Sorted);
    EXPECT_EQ(searchLevelOf(practice()), Sorted);
    showFind(Verdict::Correct, true);
    EXPECT_EQ(start(), Shaded);
    EXPECT_EQ(searchLevelOf(practice()), Shaded);
    showFind(Verdict::Correct, false);
    EXPECT_EQ(searchLevelOf(practice()), Bare);
    EXPECT_THAT(play(), ElementsAre(Bare, Bare));

    showFind(Verdict::WingUnseen, false);
    showFind(Verdict::WingUnseen, false);
    EXPECT_EQ(searchLevelOf(practice()), Shaded);
}

TEST_F(FindingRound, GoesOnAfterARestartAtEveryQuestion)
{
    Levels levels;
    while (round.phase() != Round::Phase::Summary) {
        ask();
        const Round before = round;
        round = restoreRound(saveRound(before), now).value();
        ASSERT_TRUE(round.choice() == before.choice());
        ASSERT_EQ(round.length(), before.length());
        levels.push_back(level());
        give(levels.size() <= 2 ? Answer::Wrong : Answer::Clean);
    }
    EXPECT_THAT(levels, ElementsAre(Shaded, Shaded, Sorted, Sorted, Shaded, Shaded, Bare, Bare));
}

TEST_F(FindingRound, AnOrderGivenBeforeTheAnswerHoldsUnlessTheRoundGrows)
{
    for (const Answer answer : {Answer::Clean, Answer::Wrong, Answer::Clean, Answer::Clean}) {
        ask();
        const QuestionPlan early = round.nextOrder(learner, now).plan;
        const int length = round.length();
        give(answer);
        EXPECT_EQ(round.length() > length, answer != Answer::Clean);
        EXPECT_TRUE(round.length() > length || round.nextOrder(learner, now).plan == early);
    }
}

} // namespace
} // namespace wings::course
