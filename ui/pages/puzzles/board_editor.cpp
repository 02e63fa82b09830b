#include "ui/pages/puzzles/board_editor.h"

#include "text/tr.h"
#include "ui/pages/puzzles/advice_panel.h"
#include "ui/pages/puzzles/digit_pad.h"
#include "ui/panels/notice.h"

#include <QKeyEvent>
#include <QShortcut>

namespace wings {

BoardEditor::BoardEditor(const Appearance& appearance, BoardWidget& board, Coach& coach)
    : m_appearance(appearance),
      m_board(board),
      m_coach(coach),
      m_pad(new DigitPad(appearance)),
      m_caption(new ProseLabel(appearance, TextStyle::Caption))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, metrics::gap, 0, 0);
    column->setSpacing(metrics::gap);
    column->addWidget(m_pad);
    column->addWidget(m_caption);

    addTools();
    addCommands();
    connect(m_pad, &DigitPad::digitPressed, this, [this](Digit digit) {
        m_board.setFocus();
        use(tool(), {m_board.currentCell(), digit});
    });
    listenToBoard();
}

void BoardEditor::edit(Scene scene)
{
    m_scene = std::move(scene);
    m_board.setTarget(BoardWidget::Target::Cells);
    refresh();
}

void BoardEditor::resetTools()
{
    m_highlight = {};
    m_tools.button(static_cast<int>(Tool::Enter))->setChecked(true);
}

void BoardEditor::clearHighlight()
{
    m_highlight = {};
    refresh();
}

template <class... Parts>
void BoardEditor::makeMove(const Parts&... move)
{
    const int before = m_coach.game().cursor();
    m_coach.change(move...);
    if (m_coach.game().cursor() != before) {
        emit edited();
    }
}

void BoardEditor::addTools()
{
    const QStringList labels{Tr::tr("Digit"), Tr::tr("Mark"), Tr::tr("Highlight")};
    for (int row = 0; row < labels.size(); ++row) {
        Button* button = m_pad->addBeside(row, Prose(labels[row]));
        button->setCheckable(true);
        m_tools.addButton(button, row);
    }
    m_tools.button(static_cast<int>(Tool::Enter))
        ->setToolTip(Tr::tr("A double click on a mark enters it too."));
    m_tools.button(static_cast<int>(Tool::Mark))->setToolTip(Tr::tr("Key: %1").arg('M'));
    resetTools();
    connect(&m_tools, &QButtonGroup::idClicked, this, &BoardEditor::refresh);
    connect(new QShortcut(Qt::Key_M, this), &QShortcut::activated, this,
            [this] { choose(tool() == Tool::Mark ? Tool::Enter : Tool::Mark); });
}

void BoardEditor::addCommands()
{
    m_erase = m_pad->addBelow(say(Tr::tr("Erase")));
    connect(m_erase, &Button::clicked, this, &BoardEditor::erase);

    m_pairs = m_pad->addBelow(say(Tr::tr("Two candidates")));
    m_pairs->setCheckable(true);
    const auto togglePairs = [this] {
        m_highlight.twoCandidateCells = !m_highlight.twoCandidateCells;
        refresh();
    };
    connect(m_pairs, &Button::clicked, this, togglePairs);
    connect(new QShortcut(Qt::Key_T, this), &QShortcut::activated, this, togglePairs);

    m_fill = m_pad->addBeside(DigitPad::side, {});
    connect(m_fill, &Button::clicked, this, [this] {
        makeMove(m_coach.game().blankCells().empty() ? &Game::resetMarks : &Game::fillMarks);
    });
    connect(new QShortcut(Qt::Key_F, this), &QShortcut::activated, this,
            [this] { makeMove(&Game::fillMarks); });
}

void BoardEditor::listenToBoard()
{
    connect(&m_board, &BoardWidget::digitTyped, this,
            [this](Candidate candidate, Qt::KeyboardModifiers modifiers) {
                if (modifiers.testFlag(Qt::AltModifier)) {
                    use(Tool::Highlight, candidate);
                } else if (modifiers.testFlag(Qt::ShiftModifier)) {
                    use(tool() == Tool::Mark ? Tool::Enter : Tool::Mark, candidate);
                } else if (!modifiers.testFlag(Qt::ControlModifier)) {
                    use(tool(), candidate);
                }
            });
    connect(&m_board, &BoardWidget::placeRightClicked, this,
            [this](Candidate place) { use(Tool::Mark, place); });
    m_board.installEventFilter(this);
}

bool BoardEditor::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (!isVisible()) {
        return false;
    }
    if (event->type() == QEvent::KeyPress) {
        return answerKey(static_cast<QKeyEvent*>(event)->key());
    }
    if (event->type() == QEvent::MouseButtonDblClick) {
        const auto* click = static_cast<QMouseEvent*>(event);
        const std::optional<Candidate> place = m_board.boardGeometry().placeAt(click->position());
        if (click->button() == Qt::LeftButton && place && m_scene.position.has(*place) &&
            !m_scene.veiled.contains(place->cell)) {
            use(Tool::Enter, *place);
        }
    }
    return false;
}

bool BoardEditor::answerKey(int key)
{
    const bool erases = key == Qt::Key_Delete || key == Qt::Key_Backspace || key == Qt::Key_0;
    if (erases) {
        erase();
    }
    return erases;
}

void BoardEditor::choose(Tool chosen)
{
    m_tools.button(static_cast<int>(chosen))->setChecked(true);
    refresh();
    announce(*this, m_caption->plainText());
}

void BoardEditor::use(Tool chosen, Candidate candidate)
{
    if (!isVisible()) {
        return;
    }
    if (chosen == Tool::Highlight) {
        m_highlight.toggle(candidate.digit);
        refresh();
    } else if (const Prose obstacle = obstacleTo(chosen, candidate); !obstacle.isEmpty()) {
        refuse(obstacle);
    } else {
        makeMove(chosen == Tool::Enter ? &Game::enter : &Game::toggleMark, candidate);
    }
}

void BoardEditor::erase()
{
    const Cell cell = m_board.currentCell();
    if (const Prose obstacle = obstacleTo(Tool::Enter, {cell, {}}); !obstacle.isEmpty()) {
        refuse(obstacle);
    } else {
        makeMove(&Game::erase, cell);
    }
}

Prose BoardEditor::obstacleTo(Tool chosen, Candidate candidate) const
{
    const auto [cell, digit] = candidate;
    const Position& position = m_coach.game().position();
    if (position.givens().contains(cell)) {
        return say(Tr::tr("%1 is a clue, so it stays."), cell);
    }
    if (chosen == Tool::Mark && position.valueAt(cell)) {
        return say(Tr::tr("Erase %1 before you mark it."), cell);
    }
    if (chosen == Tool::Mark && !position.allowed(cell).contains(digit)) {
        return say(Tr::tr("%1 sees the %2 in %3."), cell, digit,
                   (peers(cell) & position.values().cellsWith(digit)).first());
    }
    return {};
}

void BoardEditor::refuse(const Prose& reason)
{
    m_caption->setProse(say(QStringLiteral("**%1**"), reason));
    announce(*this, m_appearance.plain(reason));
}

void BoardEditor::refresh()
{
    m_board.setScene(highlighted(m_scene, m_highlight));
    // A digit entered in a blank cell is there at once; it does not fade in.
    m_board.skipToEnd();

    m_caption->setProse(caption());
    m_pad->light(m_highlight.digit);

    const bool offersPairs = tool() == Tool::Highlight;
    m_erase->setVisible(!offersPairs);
    m_pairs->setVisible(offersPairs);
    m_pairs->setChecked(m_highlight.twoCandidateCells);

    const Game& game = m_coach.game();
    const bool isMarked = game.blankCells().empty();
    m_fill->setLabel(say(isMarked ? Tr::tr("Reset marks") : Tr::tr("Fill in marks")));
    m_fill->setToolTip(isMarked ? Tr::tr("Brings back every candidate that you have struck.")
                                : Tr::tr("Writes the candidates of each blank cell. Key: F"));
    m_fill->setEnabled(!isMarked || game.position() != game.position().withAllCandidates());
}

Prose BoardEditor::caption() const
{
    const Game& game = m_coach.game();
    if (m_highlight.twoCandidateCells && game.blankCells() == game.position().emptyCells()) {
        return say(Tr::tr("Fill in marks to see those cells."));
    }
    const std::array captions{Tr::tr("Shift+digit or a right click marks."),
                              Tr::tr("A digit writes or strikes its mark."),
                              Tr::tr("A digit lights up all its places.")};
    return m_highlight.isOn() ? captionOf(m_highlight) : Prose(captions.at(m_tools.checkedId()));
}

} // namespace wings
