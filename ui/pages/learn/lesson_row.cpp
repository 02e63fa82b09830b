#include "ui/pages/learn/lesson_row.h"

#include "text/tr.h"

#include <QPainter>

namespace wings {

LessonRow::LessonRow(const Appearance& appearance, const course::LessonOutline& lesson)
    : Button(appearance, ButtonStyle::Row, lesson.title),
      m_appearance(appearance),
      m_summary(lesson.summary)
{
    connect(&appearance, &Appearance::changed, this, &LessonRow::describe);
    describe();
}

void LessonRow::setState(State state)
{
    m_state = state;
    describe();
    update();
}

QString LessonRow::stateText() const
{
    switch (m_state) {
    case State::Begun:
        return Tr::tr("Begun");
    case State::Next:
        return Tr::tr("Next");
    case State::Done:
        return Tr::tr("✓ Done");
    case State::Ahead:
        break;
    }
    return {};
}

void LessonRow::describe()
{
    setToolTip(m_appearance.plain(m_summary));
    setAccessibleDescription(QStringList{stateText(), toolTip()}.join('\n').trimmed());
}

void LessonRow::paintEvent(QPaintEvent* event)
{
    Button::paintEvent(event);
    const Theme& theme = m_appearance.theme();
    const QColor& pending = m_state == State::Next ? theme.accent : theme.mutedText;
    QPainter painter(this);
    painter.setFont(m_appearance.font(metrics::smallText, QFont::DemiBold));
    painter.setPen(m_state == State::Done ? theme.success().ink : pending);
    painter.drawText(rect().adjusted(0, 0, -m_appearance.scaled(12), 0),
                     Qt::AlignRight | Qt::AlignVCenter, stateText());
}

} // namespace wings
