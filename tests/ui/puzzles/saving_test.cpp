#include "formats/writer.h"
#include "tests/support/stored_data.h"
#include "tests/ui/puzzles/puzzles_test.h"
#include "tests/ui/support/file_dialog.h"

#include <QComboBox>

namespace wings {
namespace {

class SavingTest : public PuzzlesTest {
protected:
    void SetUp() override
    {
        PuzzlesTest::SetUp();
        open(coached::atYWing);
        press(Qt::Key_S, Qt::ControlModifier);
    }

    QString path() const { return profileFolder() + "/mine.txt"; }
    QString saved() const { return QString::fromUtf8(contentOf(path())).trimmed(); }
};

TEST_F(SavingTest, KeepsTheMarksByDefault)
{
    answerFileDialog(window(), path());
    ASSERT_TRUE(waitForText("Saved mine.txt"));
    EXPECT_EQ(saved(), writePuzzle(position(), OutputFormat::LibraryLine));
}

TEST_F(SavingTest, WritesTheFormatThatIsChosen)
{
    auto* formats = window().findChild<QComboBox*>("fileTypeCombo");
    ASSERT_NE(formats, nullptr);
    formats->setCurrentIndex(
        formats->findText(titleOf(OutputFormat::PencilMarkGrid), Qt::MatchStartsWith));
    answerFileDialog(window(), path());
    ASSERT_TRUE(waitForText("Saved mine.txt"));
    EXPECT_EQ(saved(), writePuzzle(position(), OutputFormat::PencilMarkGrid).trimmed());
}

TEST_F(SavingTest, AFailureIsNamedUntilASavingSucceeds)
{
    answerFileDialog(window(), profileFolder() + "/absent/mine.txt");
    ASSERT_TRUE(waitForText("mine.txt could not be saved"));
    press(Qt::Key_S, Qt::ControlModifier);
    answerFileDialog(window(), path());
    ASSERT_TRUE(waitForText("Saved mine.txt"));
    EXPECT_THAT(screenText(), Not(HasSubstr("could not be saved")));
}

TEST_F(SavingTest, AddsTheSuffixAndStartsInTheSameFolderNextTime)
{
    answerFileDialog(window(), profileFolder() + "/mine");
    ASSERT_TRUE(waitForText("Saved mine.txt"));
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(window().findChild<QFileDialog*>()->directory(), QDir(profileFolder()));
}

} // namespace
} // namespace wings
