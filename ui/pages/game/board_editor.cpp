#include "ui/pages/game/board_editor.h"

#include "text/tr.h"
#include "tutor/game/game_board.h"
#include "tutor/scene/scene.h"
#include "ui/panels/notice.h"

#include <QKeyEvent>

#include <functional>

namespace wings {
namespace {

QString adviceOnTool(Tool tool)
{
    switch (tool) {
    case Tool::Mark:
        return Tr::tr("A digit writes or strikes its mark.");
    case Tool::Note:
        return Tr::tr("Notes are underlined, and only for you.");
    case Tool::Colour:
        return Tr::tr("Click a cell, or right-click a mark.");
    case Tool::Enter:
        break;
    }
    return Tr::tr("Shift+digit or a right click marks or strikes.");
}

} // namespace

BoardEditor::BoardEditor(const Context& context, BoardWidget& board, const Game& game)
    : CellSelector(board),
      m_appearance(context.appearance),
      m_settings(context.settings),
      m_game(game),
      m_pad(new ToolPad(m_appearance)),
      m_caption(new ProseLabel(m_appearance, TextStyle::Caption))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(metrics::gap);
    column->addWidget(m_pad);
    column->addWidget(m_caption);

    listenToPad();
    addShortcuts();
}

void BoardEditor::begin(PuzzleId puzzle)
{
    m_puzzle = puzzle;
    m_choice = {.tool = game().isDiagram() ? Tool::Mark : Tool::Enter,
                .aids = {.highlight = {.links = m_settings.get(options::showsLinks)}}};
    if (PuzzleId{m_settings.get(options::litPuzzle)} == puzzle) {
        if (const int digit = m_settings.get(options::litDigit);
            digit >= 1 && digit <= Digit::count) {
            m_choice.aids.highlight.digit = Digit(digit);
        }
        m_choice.aids.highlight.twoCandidateCells = m_settings.get(options::litPairs);
    }
    select({});
    if (!isHidden()) {
        takeBoard();
    }
    refresh();
}

void BoardEditor::edit(Scene scene)
{
    m_scene = std::move(scene);
    takeBoard();
    refresh();
}

void BoardEditor::takeBoard()
{
    board().setTool(*this, {.target = BoardSwitches::Target::Cells,
                            // Its tint would muddy a kill zone.
                            .showsSight = m_choice.aids.sight && m_scene.zone.empty(),
                            .keepsCursor = true,
                            .aids = m_choice.aids});
}

void BoardEditor::aidsSwitched(const Aids& aids)
{
    m_choice.aids = aids;
    followChoice();
}

bool BoardEditor::hasAnythingToClear() const
{
    return m_choice.aids.highlight.isOn() || !board().selection().empty();
}

void BoardEditor::clearSelection()
{
    if (board().selection().empty()) {
        m_choice.aids.highlight = {.links = m_choice.aids.highlight.links};
        followChoice();
    }
    select({});
}

template <class Member, class... Arguments>
void BoardEditor::makeMove(Member member, const Arguments&... arguments)
{
    Game next = game();
    std::invoke(member, next, arguments...);
    if (next.cursor() != game().cursor()) {
        emit edited(next);
        refresh();
    }
}

void BoardEditor::listenToPad()
{
    connect(m_pad, &ToolPad::digitPressed, this, [this](Digit digit) {
        board().setFocus();
        typeDigit(digit, ActionId::UseTool);
    });
    connect(m_pad, &ToolPad::toolPressed, this, &BoardEditor::choose);
    connect(m_pad, &ToolPad::erasePressed, this, &BoardEditor::erase);
    connect(m_pad, &ToolPad::clearColoursPressed, this,
            [this] { makeMove(&Game::eraseColours, allCells); });
}

void BoardEditor::addShortcuts()
{
    addShortcut(ActionId::SwapToMarks, *this, [this] { swapTo(Tool::Mark); });
    addShortcut(ActionId::SwapToNotes, *this, [this] { swapTo(Tool::Note); });
    addShortcut(ActionId::SwapToColours, *this, [this] { swapTo(Tool::Colour); });
    addShortcut(ActionId::FillMarks, *this, [this] { makeMove(&Game::fillMarks); });
    addShortcut(ActionId::LightPairs, *this, [this] { toggle(&Highlight::twoCandidateCells); });
    addShortcut(ActionId::ShowLinks, *this, [this] { toggleLinks(); });
}

bool BoardEditor::keyPressed(const QKeyEvent& press)
{
    if (CellSelector::keyPressed(press)) {
        return true;
    }
    const ActionId action = actionFor(KeyScope::Game, press);
    if (action == ActionId::UseToolOnCell) {
        selectionMade();
    } else if (action == ActionId::Erase) {
        erase();
    }
    return action == ActionId::Erase;
}

void BoardEditor::pointerPressed(const QMouseEvent& press, std::optional<Candidate> place)
{
    CellSelector::pointerPressed(press, place);
    if (press.type() == QEvent::MouseButtonDblClick && press.button() == Qt::LeftButton &&
        !press.modifiers() && place) {
        doubleClick(*place);
    }
}

void BoardEditor::digitTyped(Candidate typed, const QKeyEvent& press)
{
    typeDigit(typed.digit, actionFor(KeyScope::Game, press));
}

void BoardEditor::hideEvent(QHideEvent* /*event*/)
{
    select({});
}

void BoardEditor::swapTo(Tool tool)
{
    choose(m_choice.tool == tool ? Tool::Enter : tool);
}

void BoardEditor::choose(Tool tool)
{
    m_choice.tool = tool;
    followChoice();
    announce(*this, m_caption->plainText());
}

void BoardEditor::toggle(bool Highlight::* part)
{
    Highlight& highlight = m_choice.aids.highlight;
    highlight.*part = !(highlight.*part);
    followChoice();
    if (part == &Highlight::links && highlight.links && !highlight.digit) {
        refuse(say(Tr::tr("Click a placed digit to see its links.")));
    }
}

void BoardEditor::typeDigit(Digit digit, ActionId action)
{
    const Tool held = m_choice.tool;
    if (action == ActionId::LightDigit) {
        light(digit);
    } else if (action == ActionId::WriteNote) {
        use(Tool::Note, digit);
    } else if (action == ActionId::WriteMark) {
        use(Tool::Mark, digit);
    } else if (action == ActionId::UseTool && held == Tool::Colour) {
        chooseColour(digit);
    } else if (action == ActionId::UseTool || held == Tool::Colour) {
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
    if (!board().selection().empty()) {
        selectionMade();
    }
}

void BoardEditor::selectionMade()
{
    const CellSet cells = chosenCells();
    const std::optional<Digit> value = game().position().valueAt(cells.first());
    if (m_choice.tool == Tool::Colour) {
        // Deselected, so that choosing the next colour does not paint them over.
        select({});
        makeMove(&Game::colourCells, cells, m_choice.colour);
    } else if (cells.hasOne() && value) {
        light(*value);
    }
}

void BoardEditor::placeRightClicked(Candidate place)
{
    if (m_choice.tool == Tool::Note) {
        use(Tool::Note, noteAt(board().scene(), place).value_or(place).digit);
    } else {
        use(m_choice.tool == Tool::Colour ? Tool::Colour : Tool::Mark, place.digit);
    }
}

void BoardEditor::doubleClick(Candidate place)
{
    const std::optional<Candidate> note = noteAt(board().scene(), place);
    if (m_choice.tool != Tool::Colour && (note || game().marks().contains(place))) {
        use(Tool::Enter, note.value_or(place).digit);
    }
}

void BoardEditor::light(Digit digit)
{
    m_choice.aids.highlight.toggle(digit);
    followChoice();
}

void BoardEditor::use(Tool tool, Digit digit)
{
    const CellSet cells = chosenCells();
    if (const Prose obstacle = obstacleTo(tool, game(), cells, digit); !obstacle.isEmpty()) {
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
    const CellSet cells = chosenCells();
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
    const Highlight& highlight = m_choice.aids.highlight;
    m_settings.set(options::showsLinks, highlight.links);
    m_settings.set(options::litPuzzle, static_cast<qint64>(m_puzzle));
    m_settings.set(options::litDigit, highlight.digit ? highlight.digit->value() : 0);
    m_settings.set(options::litPairs, highlight.twoCandidateCells);
    takeBoard();
    refresh();
}

void BoardEditor::refresh()
{
    board().setScene(highlighted(annotated(m_scene, game()), m_choice.aids.highlight));
    // A digit entered in a blank cell is there at once; it does not fade in.
    board().skipToEnd();
    m_pad->present(m_choice, game());
    m_caption->setProse(caption());
}

Prose BoardEditor::caption() const
{
    if (const int count = board().selection().size(); count > 0) {
        return say(Tr::tr("%n cell(s) selected. **Esc** lets go.", nullptr, count));
    }
    if (m_choice.aids.highlight.isOn() && m_choice.tool != Tool::Colour) {
        return captionOf(m_choice.aids.highlight, game());
    }
    return Prose(adviceOnTool(m_choice.tool));
}

} // namespace wings
