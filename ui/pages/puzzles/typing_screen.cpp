#include "ui/pages/puzzles/typing_screen.h"

#include "formats/tr.h"
#include "ui/board/digit_keys.h"
#include "ui/pages/puzzles/digit_pad.h"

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

TypingScreen::TypingScreen(const Appearance& appearance)
    : BoardScreen(appearance),
      m_appearance(appearance),
      m_count(new Notice(appearance)),
      m_done(new Button(appearance, ButtonStyle::Primary, say(Tr::tr("Start solving"))))
{
    eyebrow().setProse(say(Tr::tr("My puzzles")));
    title().setProse(say(Tr::tr("Type a puzzle in")));
    auto* cancel = new Button(appearance, ButtonStyle::Quiet, say(Tr::tr("Cancel")));
    tools().addWidget(cancel);

    auto* help = new ScrollColumn;
    help->column().addWidget(
        new ProseLabel(appearance, TextStyle::Heading, say(Tr::tr("One key for each cell"))));
    help->column().addWidget(new ProseLabel(
        appearance, TextStyle::Body,
        say(Tr::tr("Go row by row. Type each clue, and press **Space** or **0** for an empty "
                   "cell. Hold **Shift** for a digit that you found yourself."))));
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
    connect(cancel, &Button::clicked, this, [this] {
        start({});
        emit cancelled();
    });
    start({});
}

void TypingScreen::start(const Position& position)
{
    m_entry = PuzzleEntry(position);
    refresh();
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
            [this] { change(&PuzzleEntry::clear); });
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
        change(&PuzzleEntry::clear);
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
    m_done->setEnabled(!m_entry.position().givens().empty());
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
    start({});
    emit typed(position);
}

} // namespace wings
