#include "ui/pages/puzzles/board_editor.h"

#include "text/tr.h"
#include "tutor/game/game_board.h"
#include "tutor/scene/scene.h"
#include "ui/pages/puzzles/cell_selector.h"
#include "ui/pages/remember.h"
#include "ui/panels/notice.h"

#include <QKeyEvent>
#include <QShortcut>

namespace wings {
namespace {

constexpr auto allToolsKey = "tools/all";
constexpr auto linksKey = "tools/links";
constexpr auto litPuzzleKey = "tools/puzzle";
constexpr auto litDigitKey = "tools/digit";
constexpr auto litPairsKey = "tools/pairs";

bool isBasic(Tool tool)
{
    return tool == Tool::Enter || tool == Tool::Mark;
}

} // namespace

std::vector<BoardEditor::LetterKey> BoardEditor::letterKeys()
{
    return {{Qt::Key_M, Tr::tr("Swap between digits and marks"),
             [](BoardEditor& editor) { editor.swapTo(Tool::Mark); }},
            {Qt::Key_O, Tr::tr("Swap between digits and corner notes"),
             [](BoardEditor& editor) { editor.swapTo(Tool::Note); }},
            {Qt::Key_U, Tr::tr("Swap between digits and colours"),
             [](BoardEditor& editor) { editor.swapTo(Tool::Colour); }},
            {Qt::Key_F, Tr::tr("Fill in marks"),
             [](BoardEditor& editor) { editor.makeMove(&Game::fillMarks); }},
            {Qt::Key_T, Tr::tr("Light the cells with two candidates"),
             [](BoardEditor& editor) { editor.toggle(&Highlight::twoCandidateCells); }},
            {Qt::Key_L, Tr::tr("Draw the lit digit's links"),
             [](BoardEditor& editor) { editor.toggle(&Highlight::links); }}};
}

BoardEditor::BoardEditor(const Context& context, BoardWidget& board, Coach& coach)
    : m_appearance(context.appearance),
      m_settings(context.settings),
      m_board(board),
      m_coach(coach),
      m_selector(new CellSelector(board, *this)),
      m_pad(new ToolPad(m_appearance)),
      m_caption(new ProseLabel(m_appearance, TextStyle::Caption))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, metrics::gap, 0, 0);
    column->setSpacing(metrics::gap);
    column->addWidget(m_pad);
    column->addWidget(m_caption);

    listenToPad();
    listenToBoard();
    for (const LetterKey& letter : letterKeys()) {
        connect(new QShortcut(letter.key, this), &QShortcut::activated, this,
                [this, act = letter.act] { act(*this); });
    }
}

void BoardEditor::begin(PuzzleId puzzle)
{
    m_puzzle = puzzle;
    m_choice = {.tool = game().isDiagram() ? Tool::Mark : Tool::Enter,
                .highlight = {.links = m_settings.value(linksKey).toBool()},
                .showsAll = m_settings.value(allToolsKey).toBool()};
    if (PuzzleId{m_settings.value(litPuzzleKey).toLongLong()} == puzzle) {
        if (const int digit = m_settings.value(litDigitKey).toInt();
            digit >= 1 && digit <= Digit::count) {
            m_choice.highlight.digit = Digit(digit);
        }
        m_choice.highlight.twoCandidateCells = m_settings.value(litPairsKey).toBool();
    }
    m_selector->clear();
    refresh();
}

void BoardEditor::edit(Scene scene)
{
    m_scene = std::move(scene);
    m_board.setTarget(BoardWidget::Target::Cells);
    refresh();
}

bool BoardEditor::holdsAnything() const
{
    return isVisible() && (m_choice.highlight.isOn() || !m_board.selection().empty());
}

void BoardEditor::letGo()
{
    if (m_board.selection().empty()) {
        m_choice.highlight = {.links = m_choice.highlight.links};
        followChoice();
    }
    m_selector->clear();
}

template <class... Parts>
void BoardEditor::makeMove(const Parts&... move)
{
    const Game before = game();
    m_coach.change(move...);
    if (game().cursor() == before.cursor()) {
        return;
    }
    // A note or a colour leaves the coach's answer standing, as it may be made to follow a hint.
    if (m_coach.advice().close && game().position() == before.position() &&
        game().blankCells() == before.blankCells()) {
        refresh();
    } else {
        emit edited();
    }
}

void BoardEditor::listenToPad()
{
    connect(m_pad, &ToolPad::digitPressed, this, [this](Digit digit) {
        m_board.setFocus();
        typeDigit(digit, {});
    });
    connect(m_pad, &ToolPad::toolPressed, this, &BoardEditor::choose);
    connect(m_pad, &ToolPad::morePressed, this, [this] {
        m_choice.showsAll = !m_choice.showsAll;
        choose(isBasic(m_choice.tool) ? m_choice.tool : Tool::Enter);
    });
    connect(m_pad, &ToolPad::erasePressed, this, &BoardEditor::erase);
    connect(m_pad, &ToolPad::fillPressed, this, [this] {
        makeMove(game().blankCells().empty() ? &Game::resetMarks : &Game::fillMarks);
    });
    connect(m_pad, &ToolPad::pairsPressed, this, [this] { toggle(&Highlight::twoCandidateCells); });
    connect(m_pad, &ToolPad::linksPressed, this, [this] { toggle(&Highlight::links); });
    connect(m_pad, &ToolPad::clearColoursPressed, this,
            [this] { makeMove(&Game::eraseColours, allCells); });
}

void BoardEditor::listenToBoard()
{
    connect(&m_board, &BoardWidget::digitTyped, this,
            [this](Candidate typed, Qt::KeyboardModifiers modifiers) {
                if (isVisible()) {
                    typeDigit(typed.digit, modifiers);
                }
            });
    connect(&m_board, &BoardWidget::placeRightClicked, this, [this](Candidate place) {
        if (isVisible()) {
            rightClick(place);
        }
    });
    connect(m_selector, &CellSelector::picked, this, &BoardEditor::pick);
    connect(m_selector, &CellSelector::changed, this, [this] { m_caption->setProse(caption()); });
    m_board.installEventFilter(this);
}

bool BoardEditor::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (!isVisible()) {
        return false;
    }
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Delete || key == Qt::Key_Backspace || key == Qt::Key_0) {
            erase();
            return true;
        }
    } else if (event->type() == QEvent::MouseButtonDblClick) {
        const auto* click = static_cast<QMouseEvent*>(event);
        const std::optional<Candidate> place = m_board.boardGeometry().placeAt(click->position());
        if (click->button() == Qt::LeftButton && !click->modifiers() && place) {
            doubleClick(*place);
        }
    }
    return false;
}

void BoardEditor::hideEvent(QHideEvent* /*event*/)
{
    m_board.setSelection({});
}

void BoardEditor::swapTo(Tool tool)
{
    choose(m_choice.tool == tool ? Tool::Enter : tool);
}

void BoardEditor::choose(Tool tool)
{
    m_choice.tool = tool;
    m_choice.showsAll = m_choice.showsAll || !isBasic(tool);
    followChoice();
    announce(*this, m_caption->plainText());
}

void BoardEditor::toggle(bool Highlight::* part)
{
    Highlight& highlight = m_choice.highlight;
    highlight.*part = !(highlight.*part);
    followChoice();
    if (part == &Highlight::links && highlight.links && !highlight.digit) {
        refuse(say(Tr::tr("Click a placed digit to see its links.")));
    }
}

void BoardEditor::typeDigit(Digit digit, Qt::KeyboardModifiers modifiers)
{
    const Tool held = m_choice.tool;
    const bool hasShift = modifiers.testFlag(Qt::ShiftModifier);
    if (modifiers.testFlag(Qt::AltModifier)) {
        use(Tool::Highlight, digit);
    } else if (modifiers.testFlag(Qt::ControlModifier)) {
        use(hasShift ? Tool::Note : Tool::Mark, digit);
    } else if (held == Tool::Colour && !hasShift) {
        chooseColour(digit);
    } else if (held == Tool::Colour || !hasShift) {
        use(held, digit);
    } else {
        use(held == Tool::Mark ? Tool::Enter : Tool::Mark, digit);
    }
}

void BoardEditor::chooseColour(Digit digit)
{
    if (digit.index() >= colourCount) {
        refuse(say(Tr::tr("The colours are 1 to %1."), Digit(colourCount)));
        return;
    }
    m_choice.colour = static_cast<Colour>(digit.index());
    refresh();
    announce(*this, m_appearance.plain(nameOf(m_choice.colour)));
    if (!m_board.selection().empty()) {
        pick();
    }
}

void BoardEditor::pick()
{
    const CellSet cells = m_selector->cells();
    const std::optional<Digit> value = game().position().valueAt(cells.first());
    if (m_choice.tool == Tool::Colour) {
        // Let go of, so that choosing the next colour does not paint them over.
        m_selector->clear();
        makeMove(&Game::colourCells, cells, m_choice.colour);
    } else if (cells.hasOne() && value) {
        use(Tool::Highlight, *value);
    }
}

void BoardEditor::rightClick(Candidate place)
{
    if (m_choice.tool == Tool::Note) {
        use(Tool::Note, noteAt(m_board.scene(), place).value_or(place).digit);
    } else {
        use(m_choice.tool == Tool::Colour ? Tool::Colour : Tool::Mark, place.digit);
    }
}

void BoardEditor::doubleClick(Candidate place)
{
    const std::optional<Candidate> note = noteAt(m_board.scene(), place);
    if (m_choice.tool != Tool::Colour && (note || game().marks().contains(place))) {
        use(Tool::Enter, note.value_or(place).digit);
    }
}

void BoardEditor::use(Tool tool, Digit digit)
{
    const CellSet cells = m_selector->cells();
    if (tool == Tool::Highlight) {
        m_choice.highlight.toggle(digit);
        followChoice();
    } else if (const Prose obstacle = obstacleTo(tool, game(), cells, digit); !obstacle.isEmpty()) {
        refuse(obstacle);
    } else if (tool == Tool::Colour) {
        makeMove(&Game::colourMarks, CandidateSet(digit, cells), m_choice.colour);
    } else if (tool == Tool::Enter && cells.hasOne()) {
        makeMove(&Game::enter, Candidate{cells.first(), digit});
    } else {
        // A digit typed into several cells at once can only be meant as a mark.
        makeMove(tool == Tool::Note ? &Game::toggleNotes : &Game::toggleMarks, cells, digit);
    }
}

void BoardEditor::erase()
{
    const CellSet cells = m_selector->cells();
    const int before = game().cursor();
    if (m_choice.tool == Tool::Colour) {
        makeMove(&Game::eraseColours, cells);
    } else if (m_choice.tool == Tool::Note && game().notes().cells().intersects(cells)) {
        makeMove(&Game::eraseNotes, cells);
    } else {
        makeMove(&Game::eraseIn, cells);
    }
    if (game().cursor() == before && game().position().givens().containsAll(cells)) {
        refuse(obstacleTo(Tool::Enter, game(), {cells.first()}, {}));
    }
}

void BoardEditor::refuse(const Prose& reason)
{
    m_caption->setProse(say(QStringLiteral("**%1**"), reason));
    announce(*this, m_appearance.plain(reason));
}

void BoardEditor::followChoice()
{
    const Highlight& highlight = m_choice.highlight;
    remember(m_settings, allToolsKey, m_choice.showsAll);
    remember(m_settings, linksKey, highlight.links);
    remember(m_settings, litPuzzleKey, static_cast<qint64>(m_puzzle));
    remember(m_settings, litDigitKey, highlight.digit ? highlight.digit->value() : 0);
    remember(m_settings, litPairsKey, highlight.twoCandidateCells);
    refresh();
}

void BoardEditor::refresh()
{
    m_board.setScene(highlighted(annotated(m_scene, game()), m_choice.highlight));
    // A digit entered in a blank cell is there at once; it does not fade in.
    m_board.skipToEnd();
    m_pad->present(m_choice, game());
    m_caption->setProse(caption());
}

Prose BoardEditor::caption() const
{
    if (const int count = m_board.selection().size(); count > 0) {
        return say(Tr::tr("%n cell(s) selected. **Esc** lets go.", nullptr, count));
    }
    if (m_choice.highlight.isOn() && m_choice.tool != Tool::Colour) {
        return captionOf(m_choice.highlight, game());
    }
    const std::array captions{Tr::tr("Shift+digit or a right click marks."),
                              Tr::tr("A digit writes or strikes its mark."),
                              Tr::tr("Notes are underlined, and only for you."),
                              Tr::tr("Click a cell, or right-click a mark."),
                              Tr::tr("A digit lights up all its places.")};
    return Prose(captions.at(static_cast<std::size_t>(m_choice.tool)));
}

} // namespace wings
