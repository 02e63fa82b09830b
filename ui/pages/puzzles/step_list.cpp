#include "ui/pages/puzzles/step_list.h"

#include "formats/tr.h"
#include "techniques/catalogue.h"
#include "tutor/names.h"

namespace wings {

StepList::StepList(const Appearance& appearance, std::vector<Deduction> steps, Kind kind)
    : m_appearance(appearance), m_steps(std::move(steps)), m_kind(kind)
{
    setAccessibleName(kind == Kind::Choices ? Tr::tr("Wings") : Tr::tr("Steps"));
    setWordWrap(true);
    setTextElideMode(Qt::ElideNone);
    setResizeMode(Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    setMinimumHeight(appearance.scaled(120));
    addItems(QStringList(std::ssize(m_steps)));
    refresh();
    connect(&appearance, &Appearance::changed, this, &StepList::refresh);
}

void StepList::refresh()
{
    for (int row = 0; row < count(); ++row) {
        const Deduction& step = m_steps[row];
        const bool standsOut = m_kind == Kind::Sequence && tierOf(step.technique) != Tier::Basic;
        QString text = m_appearance.plain(summaryOf(step));
        if (m_kind == Kind::Sequence) {
            text = Tr::tr("%1. %2", "a numbered step").arg(row + 1).arg(text);
        }
        item(row)->setText(text);
        item(row)->setFont(
            m_appearance.font(metrics::smallText, standsOut ? QFont::Bold : QFont::Normal));
    }
}

} // namespace wings
