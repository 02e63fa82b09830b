#include "ui/pages/puzzles/typing_screen.h"

#include "store/store.h"
#include "text/tr.h"
#include "ui/panels/clue_editor.h"

#include <QKeyEvent>

namespace wings {
namespace {

PuzzleEntry::Kind kindOf(const QKeyEvent& press)
{
    // On a French keyboard, for one, Shift is simply how a digit is typed.
    const bool needsShift = press.key() >= Qt::Key_1 && press.key() <= Qt::Key_9 &&
                            !press.modifiers().testFlag(Qt::KeypadModifier);
    return press.modifiers().testFlag(Qt::ShiftModifier) && !needsShift ? PuzzleEntry::Kind::Entry
                                                                        : PuzzleEntry::Kind::Clue;
}

} // namespace

TypingScreen::TypingScreen(const Context& context)
    : BoardScreen(context.appearance),
      m_appearance(context.appearance),
      m_unfinished(context.store.unfinished()),
      m_heading(new ProseLabel(m_appearance, TextStyle::Heading)),
      m_help(new ProseLabel(m_appearance)),
      m_count(new Notice(m_appearance)),
      m_editor(new ClueEditor(board(), KeyScope::Typing)),
      m_done(new Button(m_appearance, ButtonStyle::Primary)),
      m_undo(addHeaderButton(Tr::tr("Undo"), [this] { undo(); })),
      m_clear(addHeaderButton(Tr::tr("Clear"), [this] { change(&PuzzleEntry::clear); }))
{
    caption().setProse(say(Tr::tr("My puzzles")));
    addHeaderButton(Tr::tr("Cancel"), [this] { leave(); });

    auto* help = new ScrollColumn;
    help->column().addWidget(m_heading);
    help->column().addWidget(m_help);
    help->column().addWidget(m_count);
    help->column().addStretch();
    panel().addWidget(help, 1);
    panel().addWidget(m_editor);
    panel().addWidget(m_done);

    setFocusProxy(&board());
    listenToEditor();
    connect(m_done, &Button::clicked, this, &TypingScreen::finish);
}

void TypingScreen::resumeDraft()
{
    const auto [draft, cursor] = m_unfinished.draft();
    // The entry at hand has the draft's undo history.
    if (m_original || draft != m_entry.position()) {
        m_entry = PuzzleEntry(draft, cursor);
    }
    m_original.reset();
    begin(
        say(draft == Position() ? Tr::tr("One key for each cell") : Tr::tr("Your typing was kept")),
        say(Tr::tr("Go row by row. Type each clue, and press **Space** or **0** for an empty "
                   "cell. Hold **Shift** for a digit that you found yourself.")));
}

void TypingScreen::replaceDraft(const Position& partialGrid)
{
    resumeDraft();
    m_entry.replace(partialGrid);
    begin(say(Tr::tr("What could be read")),
          say(Tr::tr("Compare it with your puzzle, row by row, and type over it from the first "
                     "wrong cell. **Space** or **0** is an empty cell.")));
}

void TypingScreen::editClues(const Position& position, const Diagnosis& doubt)
{
    m_entry = PuzzleEntry(position, doubt);
    m_original = m_entry.position();
    begin(say(doubt.cells.empty() ? Tr::tr("Check each clue") : Tr::tr("Check the marked cells")),
          say(Tr::tr("Compare the grid with your puzzle. Type over a wrong clue or a missing one, "
                     "and press **Delete** on one that is too many.")));
}

void TypingScreen::begin(const Prose& heading, const Prose& help)
{
    title().setProse(say(m_original ? Tr::tr("Edit the clues") : Tr::tr("Type a puzzle in")));

    m_heading->setProse(heading);
    m_help->setProse(help);
    refresh();
}

void TypingScreen::keepDraft()
{
    if (!m_original) {
        m_unfinished.keep({m_entry.position(), m_entry.cursor()});
    }
}

void TypingScreen::listenToEditor()
{
    connect(m_editor, &ClueEditor::cellChosen, this, [this](Cell cell) { m_entry.moveTo(cell); });
    connect(m_editor, &ClueEditor::digitPressed, this,
            [this](Digit digit) { type(digit, PuzzleEntry::Kind::Clue); });
    connect(m_editor, &ClueEditor::digitKeyPressed, this,
            [this](Digit digit, const QKeyEvent& press) { type(digit, kindOf(press)); });
    connect(m_editor->addButton(Tr::tr("Empty cell"), ActionId::SkipCell), &Button::clicked, this,
            [this] { change(&PuzzleEntry::skip); });
    connect(m_editor->addButton(Tr::tr("Step back"), ActionId::StepBack), &Button::clicked, this,
            [this] { change(&PuzzleEntry::backspace); });
    connect(m_editor->addButton(Tr::tr("Erase"), ActionId::EraseClue), &Button::clicked, this,
            [this] { change(&PuzzleEntry::erase); });
    m_editor->setMainButton(*m_done, ActionId::FinishTyping);
}

void TypingScreen::type(Digit digit, PuzzleEntry::Kind kind)
{
    m_entry.type(digit, kind);
    refresh();
}

void TypingScreen::change(void (PuzzleEntry::*edit)())
{
    (m_entry.*edit)();
    refresh();
}

void TypingScreen::refresh()
{
    m_editor->present(m_entry.scene(), m_entry.cursor());
    if (isOnDraft() && m_entry.position() == Position()) {
        m_done->setLabel(say(Tr::tr("Start a blank diagram")));
        m_done->setButtonStyle(ButtonStyle::Secondary);
        m_done->setEnabled(true);
    } else {
        m_done->setLabel(say(m_original ? Tr::tr("Use these clues") : Tr::tr("Start solving")));
        m_done->setButtonStyle(ButtonStyle::Primary);
        m_done->setEnabled(!m_entry.position().givens().empty());
    }
    m_undo->setEnabled(m_entry.canUndo());
    m_clear->setEnabled(!m_entry.position().filledCells().empty());
    keepDraft();
    emit changed();
    m_counting.run([position = m_entry.position()] { return countClues(position); },
                   [this](const ClueCount& count) { showCount(count); });
}

void TypingScreen::showCount(const ClueCount& count)
{
    constexpr std::array moods{Notice::Mood::Bad, Notice::Mood::Good, Notice::Mood::Neutral};
    m_count->tell(moods.at(std::min(count.solutions, 2)), count.title, count.text);
    if (count.solutions == 1 && m_entry.isPastEnd()) {
        finish();
    }
}

void TypingScreen::finish()
{
    const Position position = m_entry.position();
    if (position == m_original) {
        leave();
        return;
    }
    m_counting.drop();
    m_entry = PuzzleEntry();
    keepDraft();
    emit typed(position);
}

void TypingScreen::leave()
{
    m_counting.drop();
    if (m_original) {
        emit editingLeft();
    } else {
        emit draftLeft();
    }
}

} // namespace wings
