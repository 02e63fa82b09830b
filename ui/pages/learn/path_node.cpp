#include "ui/pages/learn/path_node.h"

#include "text/tr.h"
#include "ui/panels/prose_label.h"

#include <QPainter>

namespace wings {
namespace {

// In pixels at the usual text size.
constexpr int nodeWidth = 96;
constexpr int nodeHeight = 86;
constexpr int dotRadius = 12;
constexpr int dotCentre = 18;
constexpr int titleTop = 35;
constexpr int titleSize = 12;

} // namespace

QString starText(int stars)
{
    return QString(stars, u'★').leftJustified(course::mostStars, u'☆');
}

PathNode::PathNode(const Appearance& appearance, const course::LessonOutline& lesson, Joins joins)
    : Button(appearance, ButtonStyle::Quiet, lesson.title),
      m_appearance(appearance),
      m_summary(lesson.summary),
      m_joins(joins)
{
    connect(&appearance, &Appearance::changed, this, &PathNode::describe);
    describe();
}

void PathNode::setState(State state, int stars)
{
    m_state = state;
    m_stars = stars;
    describe();
    update();
}

QSize PathNode::sizeHint() const
{
    return {m_appearance.scaled(nodeWidth), m_appearance.scaled(nodeHeight)};
}

void PathNode::describe()
{
    const QStringList states{
        {}, Tr::tr("Begun"), Tr::tr("Next"), Tr::tr("Done, with %n star(s)", nullptr, m_stars)};
    setToolTip(m_appearance.plain(m_summary));
    setAccessibleDescription(
        QStringList{states.at(static_cast<int>(m_state)), toolTip()}.join('\n').trimmed());
}

void PathNode::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = m_appearance.theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool showsFocus = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    painter.setPen(showsFocus ? QPen(theme.accent, 2) : Qt::NoPen);
    painter.setBrush(underMouse() ? QBrush(theme.picked.fill) : Qt::NoBrush);
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), metrics::radius, metrics::radius);

    const QPointF centre(width() / 2.0, m_appearance.scaled(dotCentre));
    painter.setPen(QPen(theme.border, 2));
    painter.drawLine(QLineF(m_joins.left ? 0 : centre.x(), centre.y(),
                            m_joins.right ? width() : centre.x(), centre.y()));
    paintDot(painter, centre, m_appearance.scaled(dotRadius));

    QRect title;
    const int flags = Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap | Qt::TextHideMnemonic;
    painter.setFont(
        m_appearance.font(titleSize, m_state == State::Next ? QFont::DemiBold : QFont::Normal));
    painter.setPen(theme.text);
    painter.drawText(rect().adjusted(2, m_appearance.scaled(titleTop), -2, 0), flags,
                     withoutBadBreaks(text()), &title);
    // A lesson that was done before there were stars has none to show.
    if (m_stars > 0) {
        painter.setPen(theme.pivot.ink);
        painter.drawText(rect().adjusted(0, title.bottom() + 1, 0, 0), flags, starText(m_stars));
    }
}

void PathNode::paintDot(QPainter& painter, QPointF centre, qreal radius) const
{
    const Theme& theme = m_appearance.theme();
    const bool isDone = m_state == State::Done;
    const bool isFilled = isDone || m_state == State::Next;
    const QColor& ink = isDone ? theme.success().ink : theme.accent;
    painter.setPen(QPen(m_state == State::Ahead ? theme.outline : ink, 2));
    painter.setBrush(isFilled ? ink : theme.surface);
    painter.drawEllipse(centre, radius, radius);
    if (isFilled) {
        const QPolygonF tick{{{-0.4, 0}, {-0.1, 0.3}, {0.4, -0.3}}};
        const QPolygonF arrow{{{-0.12, -0.35}, {0.22, 0}, {-0.12, 0.35}}};
        painter.setPen(
            QPen(theme.onAccent, radius / 6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(
            QTransform(radius, 0, 0, radius, centre.x(), centre.y()).map(isDone ? tick : arrow));
    }
}

} // namespace wings
