#include "ui/board/board_widget.h"

#include "text/tr.h"
#include "tutor/scene/scene.h"
#include "ui/board/board_accessibility.h"
#include "ui/keys/actions.h"

#include <QKeyEvent>
#include <QPainter>
#include <QTimer>

#include <cassert>

namespace wings {
namespace {

constexpr int beatMilliseconds = 420;
constexpr int fadeMilliseconds = 900;

} // namespace

BoardWidget::BoardWidget(const Appearance& appearance, QWidget* parent)
    : QWidget(parent), m_appearance(appearance)
{
    installBoardAccessibility();
    setAccessibleName(Tr::tr("Sudoku board"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(300, 300);
    m_fade.setStartValue(0.0);
    m_fade.setEndValue(1.0);
    m_fade.setDuration(fadeMilliseconds);
    const auto repaintSoon = [this] { update(); };
    connect(&m_beats, &QVariantAnimation::valueChanged, this, repaintSoon);
    connect(&m_fade, &QVariantAnimation::valueChanged, this, repaintSoon);
    connect(&appearance, &Appearance::changed, this, repaintSoon);
}

void BoardWidget::setScene(Scene scene)
{
    m_case.reset();
    present(std::move(scene));
}

void BoardWidget::present(Scene scene)
{
    skipToEnd();
    scene = withBlanks(std::move(scene), m_blank);
    const bool isSameGrid = scene.position.givens() == m_scene.position.givens();
    m_fadingIn = isSameGrid ? m_scene.veiled - scene.veiled : CellSet();
    m_scene = std::move(scene);
    m_spotlight = {};
    m_pointerHasMoved = false;
    if (!m_fadingIn.empty() && !m_appearance.preferences().reducedMotion) {
        m_fade.start();
    }
    pointAt(m_pointed);
    update();
    emit sceneChanged();
}

void BoardWidget::playScene(Scene scene)
{
    setScene(std::move(scene));
    play();
}

void BoardWidget::showCase(std::optional<int> index)
{
    if (!m_case) {
        m_allCases = m_scene;
    }
    // One past the last case is the chain.
    assert(!index || (*index >= 0 && *index <= std::ssize(m_allCases.cases)));
    m_case = index;
    present(index ? m_allCases.inCase(*index) : m_allCases);
    play();
}

void BoardWidget::play()
{
    const int beats = m_scene.lastBeat();
    if (beats > 0 && !m_appearance.preferences().reducedMotion) {
        m_beats.setStartValue(0.0);
        m_beats.setEndValue(static_cast<qreal>(beats));
        m_beats.setDuration(beatMilliseconds * std::min(beats, 6));
        m_beats.start();
    }
}

bool BoardWidget::isPlaying() const
{
    return m_beats.state() == QAbstractAnimation::Running;
}

void BoardWidget::skipToEnd()
{
    m_beats.stop();
    m_fade.stop();
    update();
}

void BoardWidget::setTool(BoardTool& tool, BoardSwitches switches)
{
    m_tool = &tool;
    m_switches = switches;
    pointAt(m_pointed);
    update();
    emit switchesChanged();
}

void BoardWidget::setSpotlight(CellSet cells)
{
    m_spotlight = cells;
    update();
}

void BoardWidget::setSelection(CellSet cells)
{
    m_selection = cells;
    update();
}

void BoardWidget::setCurrentCell(Cell cell)
{
    if (std::exchange(m_current, cell) != cell) {
        update();
        reportCurrentCell(*this);
        emit currentCellChanged(cell);
        m_tool->cursorMoved(cell);
    }
}

BoardGeometry BoardWidget::boardGeometry() const
{
    return BoardGeometry(rect());
}

BoardOverlay BoardWidget::overlay() const
{
    BoardOverlay overlay{.spotlight = m_spotlight, .selection = m_selection};
    if (isPlaying()) {
        overlay.beat = m_beats.currentValue().toReal();
    }
    if (m_fade.state() == QAbstractAnimation::Running) {
        overlay.fading = m_fadingIn;
        overlay.fadeOpacity = m_fade.currentValue().toReal();
    }
    const bool followsKeys = m_usesKeys && hasFocus();
    if (m_switches.keepsCursor || followsKeys) {
        overlay.cursor = m_current;
    }
    // A resting pointer or cursor must not add its own shading to a scene that teaches by shading.
    const bool mayShade = m_scene.regions.empty() || (!followsKeys && m_pointerHasMoved);
    if (m_switches.showsSight && mayShade && m_selection.empty() && (followsKeys || m_pointed)) {
        overlay.looking = followsKeys ? m_current : m_pointed->cell;
    }
    if (m_pointed && !followsKeys && isPickable(*m_pointed)) {
        if (m_switches.target == Target::Cells) {
            overlay.hoveredCell = m_pointed->cell;
        } else {
            overlay.hoveredCandidate = m_pointed;
        }
    }
    return overlay;
}

std::optional<Cell> BoardWidget::targetInView() const
{
    std::optional<Cell> cell;
    if (m_usesKeys && hasFocus()) {
        cell = m_current;
    } else if (m_pointed) {
        cell = m_pointed->cell;
    }
    return cell && m_scene.sightOfTargets.contains(*cell) ? cell : std::nullopt;
}

void BoardWidget::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    BoardOverlay shown = overlay();
    const std::optional<Cell> target = targetInView();
    // All that a target sees would hide the few houses that matter.
    shown.looking = target ? std::nullopt : shown.looking;
    paintBoard(painter, boardGeometry(), target ? m_scene.seenFrom(*target) : m_scene,
               m_appearance.theme(), m_appearance.wording(), shown);
}

bool BoardWidget::isPickable(Candidate place) const
{
    return m_switches.target == Target::Cells ||
           (m_switches.target == Target::Candidates && shows(place));
}

bool BoardWidget::shows(Candidate candidate) const
{
    return m_scene.position.has(candidate) && !m_scene.veiled.contains(candidate.cell);
}

std::optional<Candidate> BoardWidget::meantAt(QPointF point) const
{
    const BoardGeometry layout = boardGeometry();
    const std::optional<Candidate> place = layout.placeAt(point);
    if (!place) {
        return place;
    }
    const DigitSet digits = m_scene.position.candidates(place->cell);
    if (!digits.empty() && m_scene.enlarged.contains({place->cell, digits.first()})) {
        return std::ranges::min(
            m_scene.position.candidatesIn({place->cell}).list(), {},
            [&](Candidate each) { return QLineF(point, layout.centre(each, m_scene)).length(); });
    }
    if (m_switches.target != Target::Candidates || shows(*place)) {
        return place;
    }
    const DigitSet meant = digits.hasOne() ? digits : digits & m_switches.digitsMeant;
    return meant.hasOne() ? Candidate{place->cell, meant.first()} : place;
}

void BoardWidget::pointAt(std::optional<Candidate> place)
{
    setCursor(place && isPickable(*place) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    m_pointerHasMoved =
        m_pointerHasMoved || (place && (!m_pointed || m_pointed->cell != place->cell));
    if (std::exchange(m_pointed, place) != place) {
        m_usesKeys = m_usesKeys && !place;
        update();
    }
}

void BoardWidget::mousePressEvent(QMouseEvent* event)
{
    const std::optional<Candidate> place = meantAt(event->position());
    m_tool->pointerPressed(*event, place);
    skipToEnd();
    m_usesKeys = false;
    m_dragged.reset();
    if (!place) {
        return;
    }
    setCurrentCell(place->cell);
    if (event->button() == Qt::RightButton && !m_scene.position.valueAt(place->cell)) {
        m_tool->placeRightClicked(*place);
    } else if (event->button() == Qt::LeftButton) {
        m_dragged = place->cell;
        if (m_switches.target != Target::Cells && shows(*place)) {
            m_tool->candidatePicked(*place);
        } else {
            m_tool->cellPicked(place->cell);
        }
    }
}

void BoardWidget::mouseMoveEvent(QMouseEvent* event)
{
    const std::optional<Candidate> place = meantAt(event->position());
    pointAt(place);
    if (event->buttons().testFlag(Qt::LeftButton) && m_dragged && place &&
        place->cell != m_dragged) {
        m_tool->cellDragged(*std::exchange(m_dragged, place->cell), place->cell);
    }
}

void BoardWidget::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_tool->pointerReleased();
}

void BoardWidget::leaveEvent(QEvent* /*event*/)
{
    pointAt(std::nullopt);
}

void BoardWidget::typeDigit(const QKeyEvent& press)
{
    const Candidate typed{m_current, digitOfKey(press).value()};
    const bool isPlain = !(press.modifiers() & ~Qt::KeypadModifier);
    if (isPlain && m_switches.target == Target::Candidates && shows(typed)) {
        m_tool->candidatePicked(typed);
    } else {
        m_tool->digitTyped(typed, press);
    }
}

void BoardWidget::keyPressEvent(QKeyEvent* event)
{
    if (m_tool->keyPressed(*event)) {
        return;
    }
    skipToEnd();
    const ActionId action = actionFor(KeyScope::Board, *event);
    if (action == ActionId::PickCandidate) {
        m_usesKeys = true;
        typeDigit(*event);
    } else if (action == ActionId::MoveCursor) {
        const QPoint step = directionOfKey(*event);
        m_usesKeys = true;
        setCurrentCell(Cell::at((m_current.row() + step.y() + 9) % 9,
                                (m_current.column() + step.x() + 9) % 9));
    } else if (action == ActionId::PickCell && m_switches.target == Target::Cells) {
        m_usesKeys = true;
        m_tool->cellPicked(m_current);
    } else {
        event->ignore();
    }
}

void BoardWidget::focusInEvent(QFocusEvent* event)
{
    // Qt gives the same reasons when a button that had the focus is hidden or disabled.
    if ((event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason) &&
        window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        m_usesKeys = true;
    }
    update();
    // Qt is about to report the board itself as focused, and the cell must come after that.
    QTimer::singleShot(0, this, [this] { reportCurrentCell(*this); });
}

} // namespace wings
