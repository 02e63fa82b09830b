#include "ui/window/key_list.h"

#include "text/tr.h"
#include "tutor/coach/coach.h"
#include "ui/pages/puzzles/board_editor.h"

#include <QMenuBar>

namespace wings {
namespace {

void addShortcuts(const QWidget& menu, const QString& prefix, KeyGroup& group)
{
    for (const QAction* action : menu.actions()) {
        const QString name = prefix + action->text().remove('&').remove(u'…');
        if (const QMenu* inner = action->menu()) {
            addShortcuts(*inner, qobject_cast<const QMenu*>(&menu) ? name + ' ' : QString(), group);
        } else if (!action->shortcut().isEmpty()) {
            QStringList keys;
            for (const QKeySequence& key : action->shortcuts()) {
                keys << key.toString(QKeySequence::NativeText);
            }
            group.rows.push_back({keys.join(Tr::tr(", ")), name});
        }
    }
}

KeyGroup puzzleKeys()
{
    KeyGroup group{
        Tr::tr("In your own puzzle"),
        {{Tr::tr("1 to 9"), Tr::tr("Enter the digit, or use the chosen tool")},
         {Tr::tr("Shift+1 to 9"), Tr::tr("Write or strike a mark; with colours, colour it")},
         {Tr::tr("Ctrl+1 to 9"), Tr::tr("Write or strike a mark, with any tool")},
         {Tr::tr("Ctrl+Shift+1 to 9"), Tr::tr("Write or erase a corner note")},
         {Tr::tr("Alt+1 to 9"), Tr::tr("Light the digit")},
         {Tr::tr("Space"), Tr::tr("Light a placed digit; with colours, colour the cell")},
         {Tr::tr("Delete, Backspace, 0"), Tr::tr("Erase")}}};
    for (const BoardEditor::LetterKey& letter : BoardEditor::letterKeys()) {
        group.rows.push_back(
            {QKeySequence(letter.key).toString(QKeySequence::NativeText), letter.effect});
    }
    group.rows.push_back({Tr::tr("Esc"), Tr::tr("Clear the selection, then the highlight")});
    return group;
}

KeyGroup coachKeys(const Wording& wording)
{
    KeyGroup group{Tr::tr("Asking the coach")};
    Coach coach({});
    for (const Offer& offer : coach.questions()) {
        if (offer.key != 0) {
            group.rows.push_back({QChar::fromLatin1(offer.key), wording.plain(offer.label)});
        }
    }

    group.rows.push_back({Tr::tr("J"), Tr::tr("Judge the cells that you have picked")});
    group.rows.push_back({Tr::tr("Esc"), Tr::tr("Close the answer")});
    return group;
}

} // namespace

std::vector<KeyGroup> keyList(const QMenuBar& menus, const Wording& wording)
{
    KeyGroup commands{Tr::tr("Menus")};
    addShortcuts(menus, {}, commands);
    return {{Tr::tr("Everywhere"),
             {{Tr::tr("Tab"), Tr::tr("Move between the board and the buttons")},
              {Tr::tr("Enter"), Tr::tr("Press the button")}}},
            {Tr::tr("On the board"),
             {{Tr::tr("Arrows"), Tr::tr("Move from cell to cell")},
              {Tr::tr("Space"), Tr::tr("Pick the cell")},
              {Tr::tr("1 to 9"), Tr::tr("Pick that candidate in the cell")}}},
            puzzleKeys(),
            {Tr::tr("Selecting several cells"),
             {{Tr::tr("Shift+Arrows"), Tr::tr("Extend the selection")},
              {Tr::tr("Ctrl+Arrows"), Tr::tr("Move, and keep the selection")},
              {Tr::tr("Ctrl+Space"), Tr::tr("Add or drop the cell")},
              {Tr::tr("Ctrl+A"), Tr::tr("Select all")}}},
            {Tr::tr("Typing a puzzle in"),
             {{Tr::tr("1 to 9"), Tr::tr("A clue; with Shift, your own digit")},
              {Tr::tr("Space, 0, dot"), Tr::tr("An empty cell")},
              {Tr::tr("Backspace"), Tr::tr("Step back")},
              {Tr::tr("Delete"), Tr::tr("Erase")}}},
            {Tr::tr("Checking a picture"),
             {{Tr::tr("1 to 9"), Tr::tr("Correct the digit; with Shift, a mark")},
              {Tr::tr("M"), Tr::tr("Swap between digits and marks")},
              {Tr::tr("C"), Tr::tr("Swap between a clue and your own digit")},
              {Tr::tr("Enter"), Tr::tr("Go on")},
              {Tr::tr("Arrows, Space"), Tr::tr("Move a corner of the grid; take the next")}}},
            coachKeys(wording),
            {Tr::tr("In a walk-through"),
             {{Tr::tr("Right, Space, PgDown"), Tr::tr("Next stage")},
              {Tr::tr("Left, PgUp"), Tr::tr("Back")},
              {Tr::tr("Esc"), Tr::tr("Leave")}}},
            {Tr::tr("In the review of a game"),
             {{Tr::tr("Up, Down"), Tr::tr("Go from moment to moment")},
              {Tr::tr("Left, Right"), Tr::tr("Go from move to move")},
              {Tr::tr("Esc"), Tr::tr("Back to the puzzle")}}},
            {Tr::tr("In a question"),
             {{Tr::tr("H"), Tr::tr("Take a hint")},
              {Tr::tr("Ctrl+Enter"), Tr::tr("Check the answer")},
              {Tr::tr("PgDown, PgUp"), Tr::tr("Hint or go on; go back")}}},
            {Tr::tr("In the list of puzzles"),
             {{Tr::tr("Enter"), Tr::tr("Open")},
              {Tr::tr("F2"), Tr::tr("Rename")},
              {Tr::tr("Shift+Arrows, Ctrl+A"), Tr::tr("Select several, or all")},
              {Tr::tr("Delete"), Tr::tr("Delete what is selected")}}},
            commands};
}

} // namespace wings
