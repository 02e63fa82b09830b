#include "techniques/catalogue.h"
#include "tests/ui/practice/practice_test.h"
#include "tutor/patterns/pattern.h"
#include "ui/panels/notice.h"
#include "ui/panels/steps/stage_player.h"

namespace wings {
namespace {

using testing::HasSubstr;

class EachWing : public PracticeTest, public testing::WithParamInterface<Technique> {};

TEST_P(EachWing, EachKindIsAnsweredRightlyAndWronglyAndOutlivesARestart)
{
    const std::vector<QuestionKind> kinds = kindsFor(GetParam());
    for (const QuestionKind kind : kinds) {
        SCOPED_TRACE(idOf(kind).toStdString());
        practise({{.technique = GetParam(), .kind = kind}});
        answerRightly();
        EXPECT_EQ(visible<Notice>()->mood(), Notice::Mood::Good) << screenText();

        click("Next question");
        awaitQuestion();
        answerWrongly();
        EXPECT_EQ(visible<Notice>()->mood(), Notice::Mood::Bad) << screenText();
    }

    restart();
    std::vector<Attempt> kept = attempts();
    // The strikes that follow a find are an attempt of their own.
    for (const QuestionKind kind : {QuestionKind::FindWings, QuestionKind::Find}) {
        const auto find = std::ranges::find(kept, Skill{GetParam(), kind}, &Attempt::skill);
        if (find != kept.end()) {
            EXPECT_TRUE(find[1].isRight());
            kept.erase(find + 1);
        }
    }
    ASSERT_EQ(kept.size(), 2 * kinds.size());
    for (std::size_t index = 0; index < kept.size(); ++index) {
        const Skill skill{GetParam(), kinds[index / 2]};
        EXPECT_EQ(kept[index].skill, skill);
        EXPECT_EQ(kept[index].isRight(), index % 2 == 0);
        EXPECT_GE(store().learner().ratingOf(skill).attempts(), 2);
    }
}

INSTANTIATE_TEST_SUITE_P(Practice, EachWing,
                         testing::ValuesIn(wingTechniques().begin(), wingTechniques().end()));

class KeyboardPractice : public PracticeTest {
protected:
    void moveTo(Cell cell)
    {
        for (int step = 0; step < 9 && board().currentCell().row() != cell.row(); ++step) {
            press(Qt::Key_Down);
        }
        for (int step = 0; step < 9 && board().currentCell() != cell; ++step) {
            press(Qt::Key_Right);
        }
    }
};

TEST_F(KeyboardPractice, AWingIsFoundAndStruckByKeysAlone)
{
    practise({{.kind = QuestionKind::Find}});
    const Deduction wing = question().wing;
    for (const CellSet part : {wing.pivot, wing.wings}) {
        for (const Cell cell : part) {
            moveTo(cell);
            press(Qt::Key_Space);
        }
    }
    for (const Candidate strike : wing.strikes.list()) {
        moveTo(strike.cell);
        type(markupOf(strike.digit));
    }
    press(Qt::Key_Return);
    EXPECT_THAT(screenText(), HasSubstr("Correct"));
    press(Qt::Key_Return);
    ASSERT_TRUE(waitForText("Question 2 of 10"));
}

TEST_F(KeyboardPractice, ACallIsMadeByKeysAlone)
{
    practise({{.kind = QuestionKind::RealOrFake}});
    EXPECT_FALSE(button("Real")->hasFocus());
    press(Qt::Key_Down);
    EXPECT_TRUE(button("Real")->hasFocus());
    press(Qt::Key_Tab);
    press(Qt::Key_Space);
    EXPECT_TRUE(exercise().openTask()->options().at(1).isChosen);
    EXPECT_TRUE(attempts().empty());
    press(Qt::Key_Space);
    EXPECT_EQ(attempts().size(), 1);
}

TEST_F(KeyboardPractice, TabReachesTheFirstCall)
{
    practise({{.kind = QuestionKind::RealOrFake}});
    press(Qt::Key_Tab);
    EXPECT_TRUE(button("Real")->hasFocus());
}

TEST_F(KeyboardPractice, ADigitThatTheCellLacksIsAnswered)
{
    practise({});
    const Cell cell = question().wing.wings.first();
    moveTo(cell);
    type(markupOf((allDigits - question().position.candidates(cell)).first()));
    EXPECT_THAT(screenText(), HasSubstr("has no candidate"));
}

TEST_F(PracticeTest, AMistakeIsShownAndThenMended)
{
    practise({});
    const Deduction wing = question().wing;
    const Candidate stray =
        question().position.candidatesIn(allCells - wing.zone - wing.cells).list().front();
    EXPECT_FALSE(button("Check")->isEnabled());
    make({wing.strikes.list().front(), stray, Submit{}});
    EXPECT_TRUE(board().scene().cellsLooking(Role::Look::Fault).contains(stray.cell));

    click("See why");
    EXPECT_THAT(screenText(), HasSubstr("The case in which it survives"));
    EXPECT_EQ(visible<StagePlayer>()->index(), 0);
    press(Qt::Key_Escape);
    click("Try again");
    EXPECT_TRUE(board().scene().zone.empty());
    answerRightly();
    ASSERT_EQ(attempts().size(), 2);
    EXPECT_TRUE(attempts().back().isRight());
    EXPECT_TRUE(attempts().back().retry);
}

TEST_F(PracticeTest, AfterAMissTheMainButtonTriesAgain)
{
    practise({});
    answerWrongly();
    EXPECT_TRUE(button("Try again")->hasFocus());
    click("Next question");
    ASSERT_TRUE(waitForText("Question 2 of 10"));
}

TEST_F(PracticeTest, AClickBesideTheDigitThatIsAskedForPicksIt)
{
    practise({});
    const Candidate target = question().wing.strikes.list().front();
    const DigitSet absent = allDigits - question().position.candidates(target.cell);
    click(Candidate{target.cell, absent.first()});
    EXPECT_EQ(board().scene().struck(), CandidateSet{target});
}

TEST_F(PracticeTest, TheLeadsAreOnTheBoardAndTheAidsUnderIt)
{
    practise({{.technique = Technique::YWing, .kind = QuestionKind::Find}});
    const Deduction wing = question().wing;
    click(wing.pivot.first());
    EXPECT_TRUE(board().scene().involved().containsAll(wing.cells));
    EXPECT_EQ(button(markupOf(wing.wings.first())), nullptr);
    const QAbstractButton* sorting = button("Sort neighbours");
    EXPECT_GT(sorting->mapToGlobal(QPoint()).y(),
              board().mapToGlobal(board().rect().bottomLeft()).y());
    click("Sort neighbours");
    EXPECT_TRUE(board().scene().enlarged.empty());
}

TEST_F(PracticeTest, ADoubleClickOnCheckDoesNotSkipTheVerdict)
{
    practise({});
    click(question().wing.strikes.list().front());
    const QAbstractButton* check = button("Check");
    QTest::mouseDClick(window().windowHandle(), Qt::LeftButton, {},
                       check->mapTo(&window(), check->rect().center()));
    EXPECT_THAT(screenText(), HasSubstr("Question 1 of 10"));
    EXPECT_EQ(attempts().size(), 1);
}

TEST_F(PracticeTest, HintsEndInTheWholeArgumentAndAreCounted)
{
    practise({});
    press(Qt::Key_H);
    EXPECT_THAT(screenText(), HasSubstr("Find the overlap"));
    click("Show me");
    ASSERT_TRUE(visible<StagePlayer>());
    click("Close");
    EXPECT_TRUE(board().hasFocus());
    answerRightly();
    EXPECT_EQ(attempts().back().hints, 5);
    click("End the round");
    EXPECT_THAT(screenText(), HasSubstr("0 of 1 right"));
}

} // namespace
} // namespace wings
