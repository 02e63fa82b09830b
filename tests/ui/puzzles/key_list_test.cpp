#include "tests/ui/puzzles/puzzles_test.h"

#include <QAction>
#include <QDirIterator>
#include <QRegularExpression>
#include <QShortcut>

namespace wings {
namespace {

class KeyListTest : public PuzzlesTest {
protected:
    /// Each key or phrase that stands alone, or between commas, in a label of the sheet.
    QStringList listed()
    {
        press(Qt::Key_F1);
        return QString::fromStdString(screenText()).split(QRegularExpression("\n|, "));
    }
};

TEST_F(KeyListTest, HasEveryShortcutThatIsLiveInAPuzzleAndNoTwoAreAlike)
{
    open(coached::atYWing);
    QStringList live;
    for (const QShortcut* shortcut : window().findChildren<QShortcut*>()) {
        if (qobject_cast<QWidget*>(shortcut->parent())->isVisible()) {
            live << shortcut->key().toString(QKeySequence::NativeText);
        }
    }
    for (const QAction* action : window().findChildren<QAction*>()) {
        for (const QKeySequence& key : action->shortcuts()) {
            live << key.toString(QKeySequence::NativeText);
        }
    }
    EXPECT_THAT(live, testing::IsSupersetOf({"I", "Y", "C", "M", "Ctrl+Y"}));
    EXPECT_THAT(listed(), testing::IsSupersetOf(live));
    EXPECT_EQ(live.removeDuplicates(), 0);
}

TEST_F(KeyListTest, HasEveryLetterThatTheWindowOrTheCoachBinds)
{
    const QStringList keys = listed();
    const QRegularExpression letter(R"((?:Qt::Key_|, ')([A-Z]|F\d)\b)");
    for (const char* folder : {WINGS_SOURCE_DIR "/ui", WINGS_SOURCE_DIR "/core/tutor/coach"}) {
        for (QDirIterator files(folder, {"*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            ASSERT_TRUE(file.open(QIODevice::ReadOnly));
            for (const auto& bound : letter.globalMatch(QString::fromUtf8(file.readAll()))) {
                EXPECT_FALSE(
                    keys.filter(QRegularExpression("(^|\\+)" + bound.captured(1) + '$')).isEmpty())
                    << file.fileName().toStdString() << ": " << bound.captured(1).toStdString();
            }
        }
    }
}

} // namespace
} // namespace wings
