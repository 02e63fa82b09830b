#include "tests/ui/puzzles/puzzles_test.h"
#include "ui/keys/actions.h"

#include <QAction>
#include <QRegularExpression>
#include <QShortcut>

#include <set>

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

TEST_F(KeyListTest, NamesKeysAsTheyAreSpoken)
{
    press(Qt::Key_F1);
    for (const char* line :
         {"Ctrl+Shift+1 to 9\nWrite or erase a corner note", "Delete, Backspace, 0\nErase",
          "Space, 0, dot\nAn empty cell", "Up, Down\nGo from moment to moment\n",
          "PgDown, PgUp\nHint or go on; go back"}) {
        EXPECT_THAT(screenText(), HasSubstr(line));
    }
}

TEST(Actions, EachHasARowAndNoKeyComesTwiceInAScope)
{
    std::set<ActionId> actions;
    std::set<std::pair<KeyScope, int>> keys;
    for (const ActionRow& row : actionTable()) {
        actions.insert(row.id);
        for (const QKeyCombination key : row.keys) {
            EXPECT_TRUE(keys.emplace(row.scope, key.toCombined()).second)
                << keyNames(row).toStdString();
        }
    }
    EXPECT_EQ(std::ssize(actions), static_cast<int>(ActionId::ShowAbout));
}

TEST(Actions, TheModifiersChooseAmongRows)
{
    const auto meaning = [](KeyScope scope, Qt::Key key, Qt::KeyboardModifiers modifiers) {
        return actionFor(scope, QKeyEvent(QEvent::KeyPress, key, modifiers));
    };
    const Qt::KeyboardModifiers shift = Qt::ShiftModifier;
    EXPECT_EQ(meaning(KeyScope::Game, Qt::Key_4, Qt::KeypadModifier), ActionId::UseTool);
    EXPECT_EQ(meaning(KeyScope::Game, Qt::Key_4, shift | Qt::ControlModifier), ActionId::WriteNote);
    EXPECT_EQ(meaning(KeyScope::Game, Qt::Key_4, shift | Qt::AltModifier), ActionId::LightDigit);
    EXPECT_EQ(meaning(KeyScope::Selection, Qt::Key_Left, shift), ActionId::ExtendSelection);
    EXPECT_EQ(meaning(KeyScope::Selection, Qt::Key_Left, shift | Qt::KeypadModifier),
              ActionId::None);
    EXPECT_EQ(meaning(KeyScope::Typing, Qt::Key_Space, shift), ActionId::SkipCell);
    EXPECT_EQ(meaning(KeyScope::Typing, Qt::Key_Enter, Qt::KeypadModifier), ActionId::FinishTyping);
    EXPECT_EQ(meaning(KeyScope::Question, Qt::Key_H, shift), ActionId::None);
}

} // namespace
} // namespace wings
