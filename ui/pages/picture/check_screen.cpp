#include "ui/pages/picture/check_screen.h"

#include "diagnosis/diagnosis.h"
#include "text/tr.h"
#include "tutor/game/correction.h"
#include "ui/pages/picture/picture_view.h"
#include "ui/panels/clue_editor.h"
#include "ui/panels/notice.h"

#include <QKeyEvent>

namespace wings {
namespace {

/// For when no doubt is left.
QString headingFor(Status status, bool isPuzzle)
{
    if (status == Status::Ok) {
        return isPuzzle ? Tr::tr("No doubts, and it has one solution")
                        : Tr::tr("Only the marks make this a puzzle: compare the whole grid");
    }
    if (status == Status::Duplicate) {
        return Tr::tr("A digit stands twice. If it does in your picture too, go on");
    }
    if (status == Status::MissingCandidate) {
        return Tr::tr("Some marks are incomplete: they may be notes, or misread");
    }
    return status == Status::ManySolutions
               ? Tr::tr("Several solutions: is a digit missing?")
               : Tr::tr("This grid cannot be solved. If it matches your picture, go on to see why");
}

} // namespace

CheckScreen::CheckScreen(const Appearance& appearance)
    : m_appearance(appearance),
      m_header(new QWidget(this)),
      m_board(new BoardWidget(appearance, this)),
      m_picture(new PictureView(*m_board, this)),
      m_card(new Card),
      m_heading(new ProseLabel(appearance, TextStyle::Subheading)),
      m_text(new ProseLabel(appearance)),
      m_help(new ProseLabel(appearance, TextStyle::Caption)),
      m_editor(new ClueEditor(*m_board, KeyScope::Picture)),
      m_skip(new Button(appearance, ButtonStyle::Secondary, say(Tr::tr("Skip the rest")))),
      m_where(new Button(appearance, ButtonStyle::Secondary, say(Tr::tr("Show me where")))),
      m_otherReading(new Button(appearance, ButtonStyle::Secondary)),
      m_next(new Button(appearance, ButtonStyle::Primary))
{
    makeHeader();
    makeCard();
    listenToEditor();
    setFocusProxy(m_board);
    connect(m_skip, &Button::clicked, this, &CheckScreen::accepted);
    connect(m_where, &Button::clicked, this, [this] { change(&Correction::raise, m_spoilers); });
    connect(m_otherReading, &Button::clicked, this,
            [this] { change(&Correction::takeOtherReading); });
    connect(m_next, &Button::clicked, this, &CheckScreen::goOn);
    // The new style sheet must reach the pad before it is measured.
    connect(&appearance, &Appearance::changed, this, &CheckScreen::arrange, Qt::QueuedConnection);
}

void CheckScreen::check(const PictureReading& reading, int number, int count)
{
    m_isLast = number == count;
    m_title->setProse(say(count <= 1 ? Tr::tr("Check what was read")
                                     : Tr::tr("Check picture %1 of %2").arg(number).arg(count)));
    m_skipPicture->setVisible(!m_isLast);
    m_correction = Correction(reading.draft, reading.doubts);
    m_cells = reading.sighting.cells;
    m_picture->setPicture(reading.sighting.straightened);
    m_nextGrid->setVisible(reading.sighting.grids.size() > 1);
    m_marking->setChecked(false);
    refresh();
}

void CheckScreen::forget()
{
    m_picture->setPicture({});
}

template <class... Arguments>
void CheckScreen::change(void (Correction::*edit)(Arguments...), Arguments... arguments)
{
    (m_correction.*edit)(std::move(arguments)...);
    m_board->setFocus();
    refresh();
}

void CheckScreen::undo()
{
    change(&Correction::undo);
}

void CheckScreen::redo()
{
    change(&Correction::redo);
}

void CheckScreen::makeHeader()
{
    m_title = new ProseLabel(m_appearance, TextStyle::Title);
    m_title->setWordWrap(false);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(m_header);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_title, 1);
    const auto addButton = [&](const QString& label, const QString& tip, auto action) {
        auto* button = new Button(m_appearance, ButtonStyle::Quiet, Prose(label));
        button->setFocusPolicy(Qt::TabFocus);
        button->setToolTip(tip);
        connect(button, &Button::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    m_nextGrid = addButton(Tr::tr("Next grid"), Tr::tr("The picture has more than one grid."),
                           &CheckScreen::nextGridWanted);
    m_allClues = addButton(Tr::tr("All are clues"),
                           Tr::tr("Counts every large digit as a clue of the puzzle."),
                           [this] { change(&Correction::makeAllGivens); });
    addButton(Tr::tr("Move corners"), Tr::tr("Shows the whole picture, to say where the grid is."),
              &CheckScreen::cornersWanted);
    m_skipPicture = addButton(Tr::tr("Skip picture"),
                              Tr::tr("Goes to the next, and keeps nothing of this one."),
                              &CheckScreen::skipped);
    addButton(Tr::tr("Cancel"), {}, &CheckScreen::cancelled);
}

void CheckScreen::makeCard()
{
    auto* words = new ScrollColumn;
    words->column().setSpacing(metrics::gap / 2);
    for (ProseLabel* label : {m_heading, m_text, m_help}) {
        words->column().addWidget(label);
    }
    words->column().addStretch();
    auto* buttons = new QVBoxLayout;
    buttons->setSpacing(metrics::gap);
    buttons->addStretch();
    buttons->addWidget(m_skip);
    buttons->addWidget(m_where);
    buttons->addWidget(m_otherReading);
    buttons->addWidget(m_next);
    auto* row = new QHBoxLayout;
    row->setSpacing(metrics::margin);
    row->addWidget(words, 5);
    row->addWidget(m_editor, 3, Qt::AlignVCenter);
    row->addLayout(buttons, 2);
    m_card->setParent(this);
    m_card->column().addLayout(row);
}

void CheckScreen::listenToEditor()
{
    connect(m_editor, &ClueEditor::cellChosen, this,
            [this](Cell cell) { change(&Correction::moveTo, cell); });
    connect(m_editor, &ClueEditor::digitPressed, this, [this](Digit digit) { type(digit, false); });
    connect(m_editor, &ClueEditor::digitKeyPressed, this,
            [this](Digit digit, const QKeyEvent& press) {
                if (!press.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
                    type(digit, press.modifiers().testFlag(Qt::ShiftModifier));
                }
            });
    connect(m_editor, &ClueEditor::markClicked, this,
            [this](Digit digit) { change(&Correction::toggleMark, digit); });

    m_marking = m_editor->addButton(Tr::tr("Mark"), ActionId::CorrectMarks);
    m_marking->setCheckable(true);
    m_marking->setToolTip(Tr::tr("A digit writes or removes its mark. Key: %1")
                              .arg(keyNames(ActionId::CorrectMarks)));
    connect(m_marking, &Button::clicked, m_board, qOverload<>(&QWidget::setFocus));
    m_clue = m_editor->addButton(Tr::tr("Clue"), ActionId::ToggleClue);
    m_clue->setCheckable(true);
    m_clue->setToolTip(Tr::tr("On for a clue of the puzzle, off for a digit of your own. Key: %1")
                           .arg(keyNames(ActionId::ToggleClue)));
    connect(m_clue, &Button::clicked, this, [this] { change(&Correction::toggleGiven); });
    connect(m_editor->addButton(Tr::tr("Erase"), ActionId::EraseMisread), &Button::clicked, this,
            [this] { change(&Correction::erase); });
    m_editor->setMainButton(*m_next, ActionId::AcceptReading);
}

void CheckScreen::type(Digit digit, bool isShifted)
{
    change(m_marking->isChecked() != isShifted ? &Correction::toggleMark : &Correction::setValue,
           digit);
}

void CheckScreen::goOn()
{
    if (m_correction.doubts().empty()) {
        emit accepted();
        return;
    }
    change(&Correction::confirm);
    announce(*this, m_heading->plainText() + ". " + m_text->plainText());
}

void CheckScreen::refresh()
{
    const Scene scene = sceneOf(m_correction);
    const Position& position = scene.position;
    const Cell cursor = m_correction.cursor();
    m_editor->present(scene, cursor);
    m_clue->setEnabled(position.filledCells().contains(cursor));
    m_clue->setChecked(position.givens().contains(cursor));
    m_allClues->setVisible(position.givens() != position.filledCells());

    const int left = static_cast<int>(m_correction.doubts().size());
    m_text->setProse(describeCursor(m_correction, m_cells));
    m_help->setProse(say(Tr::tr(
        "Type a digit to correct the blue cell, with **Shift** for a mark. **Enter** goes on.")));
    if (left > 20) {
        m_help->setProse(
            say(Tr::tr("If the picture is not cut along its lines, use **Move corners**.")));
    }
    const bool isDisputed = !m_correction.disputed().empty();
    m_skip->setVisible(left > 0 && !isDisputed);
    m_otherReading->setVisible(isDisputed);
    m_help->setVisible(!isDisputed);
    m_where->hide();
    m_next->setEnabled(left > 0 || !position.filledCells().empty() ||
                       m_correction.draft().hasMarks());
    m_diagnosing.drop();
    emit changed();
    if (isDisputed) {
        askValueOrMark();
    } else if (left > 0) {
        m_heading->setProse(
            say(left == 1 ? Tr::tr("One cell to compare with your picture")
                          : Tr::tr("%n cells to compare with your picture", nullptr, left)));
        m_next->setLabel(say(m_correction.doubts().contains(cursor) ? Tr::tr("It is right")
                                                                    : Tr::tr("Next cell")));
    } else {
        sumUp();
    }
}

void CheckScreen::askValueOrMark()
{
    const CellSet disputed = m_correction.disputed();
    const int count = disputed.size();
    const bool areValues = m_correction.draft()[disputed.first()].value.has_value();
    m_heading->setProse(
        say(Tr::tr("(Is|Are) the tagged digit(s) placed, or only pencilled in?", nullptr, count)));
    m_text->setProse(say(
        areValues
            ? Tr::tr("The picture leaves that in doubt. (It was|They were) read as placed.",
                     nullptr, count)
            : Tr::tr("The picture leaves that in doubt. (It was|They were) read as pencilled in.",
                     nullptr, count)));
    const Prose placed = say(Tr::tr("Placed"));
    const Prose pencilled = say(Tr::tr("Pencilled in"));
    m_next->setLabel(areValues ? placed : pencilled);
    m_otherReading->setLabel(areValues ? pencilled : placed);
}

void CheckScreen::sumUp()
{
    m_next->setLabel(say(m_isLast ? Tr::tr("Start solving") : Tr::tr("Keep, and go on")));
    m_diagnosing.run(
        [draft = m_correction.draft(), cells = m_cells] {
            Doubts spoilers = doubtsAbout(draft, cells);
            std::erase_if(spoilers, [](const auto& doubt) { return !isSpoiler(doubt.second); });
            return std::pair(headingFor(diagnose(draft.toPosition()).status, makesPuzzle(draft)),
                             spoilers);
        },
        [this](const std::pair<QString, Doubts>& found) {
            m_heading->setProse(say(found.first));
            m_spoilers = found.second;
            m_where->setVisible(!m_spoilers.empty());
        });
}

void CheckScreen::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

// By hand, since no Qt layout keeps two children square and sizes the others from them.
void CheckScreen::arrange()
{
    const int margin = height() < 700 ? 12 : m_appearance.scaled(metrics::margin);
    m_card->column().setContentsMargins(std::max(16, margin), margin, std::max(16, margin), margin);
    const QRect room = rect().marginsRemoved(QMargins() + margin);
    // With very large text the words need the pad's room, and the keyboard does all that it does.
    m_editor->setMinimumWidth(m_appearance.scaled(175));
    m_editor->setVisible(room.width() > m_appearance.scaled(480));
    m_card->layout()->activate();
    const int headerHeight = m_header->sizeHint().height();
    const int leastCard = m_card->minimumSizeHint().height();
    const int side =
        std::max(m_board->minimumWidth(), std::min(room.width() / 2, room.height() - headerHeight -
                                                                         leastCard - metrics::gap));
    const int left = room.center().x() - side;
    m_picture->setGeometry(left, room.top() + headerHeight, side, side);
    m_board->setGeometry(m_picture->geometry().translated(side, 0));

    // The header and the card line up with the grids, unless those are too small to hold them.
    const QRect grid = m_picture->gridRect().translated(m_picture->pos());
    const bool isRoomy = 2 * side > std::max(room.width() * 4 / 5, m_appearance.scaled(640));
    const int start = isRoomy ? grid.left() : room.left();
    const int width = isRoomy ? side + grid.width() : room.width();
    const int cardTop = m_board->geometry().bottom() + metrics::gap;
    m_header->setGeometry(start, room.top(), width, headerHeight);
    m_card->setGeometry(start, cardTop, width,
                        std::min(room.bottom() - cardTop, leastCard * 9 / 8));
}

} // namespace wings
