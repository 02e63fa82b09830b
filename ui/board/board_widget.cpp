#include "ui/board/board_widget.h"

#include "text/tr.h"
#include "tutor/scene/scene.h"
#include "ui/board/board_accessibility.h"
#include "ui/board/digit_keys.h"

#include <QKeyEvent>
#include <QPainter>
#include <QTimer>

namespace wings {
namespace {

constexpr int beatMilliseconds = 420;
constexpr int fadeMilliseconds = 900;

std::optional<QPoint> stepOfKey(int key)
{
    switch (key) {
    case Qt::Key_Left:
        return QPoint(-1, 0);
    case Qt::Key_Right:
        return QPoint(1, 0);
    case Qt::Key_Up:
        return QPoint(0, -1);
    case Qt::Key_Down:
        return QPoint(0, 1);
    default:
        return std::nullopt;
    }
}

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
    m_unveiling = isSameGrid ? m_scene.veiled - scene.veiled : CellSet();
    m_scene = std::move(scene);
    m_spotlight = {};
    m_isRoaming = false;
    if (!m_unveiling.empty() && !m_appearance.preferences().reducedMotion) {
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

void BoardWidget::setTarget(Target target)
{
    m_target = target;
    pointAt(m_pointed);
    update();
}

void BoardWidget::setShowsSight(bool shows)
{
    m_showsSight = shows;
    update();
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
    }
}

void BoardWidget::setKeepsCursor(bool keeps)
{
    m_keepsCursor = keeps;
    update();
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
        overlay.fading = m_unveiling;
        overlay.fadeOpacity = m_fade.currentValue().toReal();
    }
    const bool followsKeys = m_usesKeys && hasFocus();
    if (m_keepsCursor || followsKeys) {
        overlay.cursor = m_current;
    }
    // A resting pointer or cursor must not add its own shading to a scene that teaches by shading.
    const bool mayShade = m_scene.regions.empty() || (!followsKeys && m_isRoaming);
    if (m_showsSight && mayShade && m_selection.empty() && (followsKeys || m_pointed)) {
        overlay.looking = followsKeys ? m_current : m_pointed->cell;
    }
    if (m_pointed && !followsKeys && isPickable(*m_pointed)) {
        if (m_target == Target::Cells) {
            overlay.hoveredCell = m_pointed->cell;
        } else {
            overlay.hoveredCandidate = m_pointed;
        }
    }
    return overlay;
}

void BoardWidget::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintBoard(painter, boardGeometry(), m_scene, m_appearance.theme(), m_appearance.wording(),
               overlay());
}

bool BoardWidget::isPickable(Candidate place) const
{
    return m_target == Target::Cells || picks(place);
}

bool BoardWidget::shows(Candidate candidate) const
{
    return m_scene.position.has(candidate) && !m_scene.veiled.contains(candidate.cell);
}

void BoardWidget::pointAt(std::optional<Candidate> place)
{
    setCursor(place && isPickable(*place) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    m_isRoaming = m_isRoaming || (place && (!m_pointed || m_pointed->cell != place->cell));
    if (std::exchange(m_pointed, place) != place) {
        m_usesKeys = m_usesKeys && !place;
        update();
    }
}

void BoardWidget::mousePressEvent(QMouseEvent* event)
{
    skipToEnd();
    m_usesKeys = false;
    m_dragged.reset();
    const std::optional<Candidate> place = boardGeometry().placeAt(event->position());
    if (!place) {
        return;
    }
    setCurrentCell(place->cell);
    if (event->button() == Qt::RightButton && !m_scene.position.valueAt(place->cell)) {
        emit placeRightClicked(*place);
    } else if (event->button() == Qt::LeftButton) {
        m_dragged = place->cell;
        if (m_target != Target::Cells && shows(*place)) {
            emit candidatePicked(*place);
        } else {
            emit cellPicked(place->cell);
        }
    }
}

void BoardWidget::mouseMoveEvent(QMouseEvent* event)
{
    const std::optional<Candidate> place = boardGeometry().placeAt(event->position());
    pointAt(place);
    if (event->buttons().testFlag(Qt::LeftButton) && m_dragged && place &&
        place->cell != m_dragged) {
        emit cellDragged(*std::exchange(m_dragged, place->cell), place->cell);
    }
}

void BoardWidget::leaveEvent(QEvent* /*event*/)
{
    pointAt(std::nullopt);
}

void BoardWidget::typeDigit(Digit digit, Qt::KeyboardModifiers modifiers)
{
    const Candidate typed{m_current, digit};
    const bool isPick = !modifiers && picks(typed);
    emit digitTyped(typed, modifiers);
    if (isPick) {
        emit candidatePicked(typed);
    }
}

void BoardWidget::keyPressEvent(QKeyEvent* event)
{
    skipToEnd();
    const int key = event->key();
    if (const std::optional<Digit> digit = digitOfKey(*event)) {
        m_usesKeys = true;
        typeDigit(*digit, event->modifiers() & ~Qt::KeypadModifier);
    } else if (const std::optional<QPoint> step = stepOfKey(key)) {
        m_usesKeys = true;
        setCurrentCell(Cell::at((m_current.row() + step->y() + 9) % 9,
                                (m_current.column() + step->x() + 9) % 9));
    } else if (m_target == Target::Cells &&
               (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)) {
        m_usesKeys = true;
        emit cellPicked(m_current);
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
