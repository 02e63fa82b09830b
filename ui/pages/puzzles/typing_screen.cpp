#include "ui/pages/puzzles/typing_screen.h"

#include "grid/notation.h"
#include "text/tr.h"
#include "ui/board/digit_keys.h"
#include "ui/pages/puzzles/digit_pad.h"
#include "ui/pages/puzzles/tool_button.h"

#include <QKeyEvent>
#include <QSettings>

namespace wings {
namespace {

constexpr auto draftKey = "puzzles/draft";
constexpr auto draftCursorKey = "puzzles/draftCursor";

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
      m_settings(context.settings),
      m_heading(new ProseLabel(m_appearance, TextStyle::Heading)),
      m_help(new ProseLabel(m_appearance)),
      m_count(new Notice(m_appearance)),
      m_done(new Button(m_appearance, ButtonStyle::Primary)),
      m_undo(addTool(*this, m_appearance, Tr::tr("Undo"), [this] { undo(); })),
      m_clear(
          addTool(*this, m_appearance, Tr::tr("Clear"), [this] { change(&PuzzleEntry::clear); }))
{
    eyebrow().setProse(say(Tr::tr("My puzzles")));
    addTool(*this, m_appearance, Tr::tr("Cancel"), [this] { leave(); });

    auto* help = new ScrollColumn;
    help->column().addWidget(m_heading);
    help->column().addWidget(m_help);
    help->column().addWidget(m_count);
    help->column().addStretch();
    panel().addWidget(help, 1);
    panel().addWidget(makePad());
    panel().addWidget(m_done);

    setFocusProxy(&board());
    board().setTarget(BoardWidget::Target::Cells);
    board().setKeepsCursor(true);
    board().setShowsSight(false);
    board().installEventFilter(this);
    connect(&board(), &BoardWidget::currentCellChanged, this, [this](Cell cell) {
        if (cell != m_entry.cursor()) {
            m_entry.moveTo(cell);
        }
    });
    connect(m_done, &Button::clicked, this, &TypingScreen::finish);
}

void TypingScreen::resumeDraft()
{
    const QString line = m_settings.value(draftKey).toString();
    const Position draft = parsePosition(line.toStdString()).value_or(Position());
    // The entry at hand has the draft's undo history.
    if (m_original || draft != m_entry.position()) {
        const QString cursor = m_settings.value(draftCursorKey).toString();
        m_entry = PuzzleEntry(draft, parseCell(cursor.toStdString()).value_or(allCells.first()));
    }
    m_original.reset();
    begin(
        say(draft == Position() ? Tr::tr("One key for each cell") : Tr::tr("Your typing was kept")),
        say(Tr::tr("Go row by row. Type each clue, and press **Space** or **0** for an empty "
                   "cell. Hold **Shift** for a digit that you found yourself.")));
}

void TypingScreen::replaceDraft(const Position& salvage)
{
    resumeDraft();
    m_entry.replace(salvage);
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
        m_settings.setValue(draftKey, QString::fromStdString(toLibraryLine(m_entry.position())));
        m_settings.setValue(draftCursorKey, QString::fromStdString(toString(m_entry.cursor())));
    }
}

bool TypingScreen::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto& press = dynamic_cast<QKeyEvent&>(*event);
    if (const std::optional<Digit> digit = digitOfKey(press)) {
        type(*digit, kindOf(press));
        return true;
    }
    return answerKey(press.key());
}

QWidget* TypingScreen::makePad()
{
    auto* pad = new DigitPad(m_appearance);
    connect(pad, &DigitPad::digitPressed, this,
            [this](Digit digit) { type(digit, PuzzleEntry::Kind::Clue); });
    connect(pad->addBeside(0, say(Tr::tr("Empty cell"))), &Button::clicked, this,
            [this] { change(&PuzzleEntry::skip); });
    connect(pad->addBeside(1, say(Tr::tr("Step back"))), &Button::clicked, this,
            [this] { change(&PuzzleEntry::backspace); });
    connect(pad->addBeside(2, say(Tr::tr("Erase"))), &Button::clicked, this,
            [this] { change(&PuzzleEntry::erase); });
    return pad;
}

void TypingScreen::type(Digit digit, PuzzleEntry::Kind kind)
{
    m_entry.type(digit, kind);
    refresh();
}

bool TypingScreen::answerKey(int key)
{
    switch (key) {
    case Qt::Key_Space:
    case Qt::Key_0:
    case Qt::Key_Period:
    case Qt::Key_Comma:
    case Qt::Key_Minus:
        change(&PuzzleEntry::skip);
        return true;
    case Qt::Key_Backspace:
        change(&PuzzleEntry::backspace);
        return true;
    case Qt::Key_Delete:
        change(&PuzzleEntry::erase);
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        m_done->click();
        return true;
    default:
        return false;
    }
}

void TypingScreen::change(void (PuzzleEntry::*edit)())
{
    (m_entry.*edit)();
    refresh();
}

void TypingScreen::refresh()
{
    board().setScene(m_entry.scene());
    board().skipToEnd();
    board().setCurrentCell(m_entry.cursor());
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
