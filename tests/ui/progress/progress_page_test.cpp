#include "tests/support/stored_data.h"
#include "tests/ui/support/file_dialog.h"
#include "tests/ui/support/window_test.h"
#include "ui/pages/progress/day_chart.h"
#include "ui/pages/progress/progress_page.h"

namespace wings {
namespace {

using testing::HasSubstr;
using namespace std::chrono_literals;

class ProgressPageTest : public WindowTest {
protected:
    void answer(int times, Verdict verdict, Skill skill = {})
    {
        for (int count = 0; count < times; ++count) {
            store().attempts().append(
                {store().now(), skill, Difficulty::Hard, verdict, 0, false, 12s});
        }
    }

    /// The limits of the round that a click on this button asks for.
    std::optional<PlanLimits> roundStartedBy(const QString& text)
    {
        std::optional<PlanLimits> limits;
        const QObject context;
        QObject::connect(
            visible<ProgressPage>(), &Page::requested, &context,
            [&](const Request& request) { limits = std::get<Practise>(request).limits; });
        click(text);
        return limits;
    }
};

TEST_F(ProgressPageTest, WithNoHistoryItSaysHowToStart)
{
    click("Progress");
    EXPECT_THAT(screenText(), HasSubstr("Take the first lesson"));
    EXPECT_EQ(button("Export"), nullptr);
    EXPECT_EQ(roundStartedBy("Start a round"), PlanLimits{});
}

TEST_F(ProgressPageTest, ShowsMasteryAccuracyAndMistakesAfterARestart)
{
    answer(15, Verdict::Correct);
    answer(5, Verdict::MissedZoneCell, {Technique::WWing, QuestionKind::Zone});
    restart();
    click("Progress");

    EXPECT_THAT(screenText(), HasSubstr("75%"));
    EXPECT_THAT(screenText(), HasSubstr("20 answers"));
    EXPECT_THAT(screenText(), HasSubstr("5 times, last on the W-Wing"));
    EXPECT_NE(button("Y-Wing, Strike: mastered"), nullptr);
    EXPECT_NE(button("W-Wing, Mark the kill zone: 0 of 5 right"), nullptr);
    EXPECT_THAT(screenText(), HasSubstr("at least 12 right answers"));
    EXPECT_NE(button("XY-Chain, Strike: not tried yet"), nullptr);
    EXPECT_THAT(visible<DayChart>()->accessibleDescription().toStdString(), HasSubstr("75%"));
}

TEST_F(ProgressPageTest, DrillStartsARoundOnTheCommonestMistakeAndATileOnItsSkill)
{
    answer(1, Verdict::WrongDigit);
    answer(2, Verdict::PivotUnseen, {Technique::XyzWing, QuestionKind::Strike});
    click("Progress");
    EXPECT_EQ(roundStartedBy("Drill"),
              (PlanLimits{Technique::XyzWing, QuestionKind::Strike, {}, Verdict::PivotUnseen}));
    click("Progress");
    EXPECT_EQ(roundStartedBy("W-Wing, Real or fake"),
              (PlanLimits{Technique::WWing, QuestionKind::RealOrFake}));
}

TEST_F(ProgressPageTest, ALongHistoryAppearsOnceItIsRead)
{
    logMany(profileFolder(), std::vector(3000, Attempt{.time = store().now()}));
    restart();
    click("Progress");
    ASSERT_TRUE(waitForText(QLocale().toString(3000).toStdString()));
}

TEST_F(ProgressPageTest, ExportWritesTheChosenFile)
{
    answer(3, Verdict::Correct);
    click("Progress");
    click("Export");
    answerFileDialog(window(), profileFolder() + "/answers");
    ASSERT_TRUE(waitForText("Exported to"));
    EXPECT_EQ(contentOf(profileFolder() + "/answers.csv").count("\r\n"), 4);
}

TEST_F(ProgressPageTest, ResetAsksFirstAndNamesItsBackup)
{
    answer(2, Verdict::Correct);
    click("Progress");
    click("Reset");
    press(Qt::Key_Return);
    EXPECT_THAT(screenText(), testing::Not(HasSubstr("Reset your progress?")));
    EXPECT_EQ(store().attempts().latest(9).size(), 2);

    click("Reset");
    click("Back up and reset");
    ASSERT_TRUE(waitForText("Nothing to show yet"));
    const QStringList backups = QDir(profileFolder()).entryList({"*backup*"});
    ASSERT_EQ(backups.size(), 1);
    ASSERT_TRUE(waitForText(backups[0].toStdString()));
    EXPECT_THAT(store().attempts().latest(9), testing::IsEmpty());
}

} // namespace
} // namespace wings
