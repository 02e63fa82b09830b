#include "ui/pages/practice/choice_row.h"

#include "text/tr.h"
#include "tutor/progress/skill.h"
#include "ui/panels/flow_layout.h"
#include "ui/panels/prose_label.h"

#include <QButtonGroup>

namespace wings {

ChoiceRow::ChoiceRow(const Appearance& appearance, const QString& caption,
                     const std::vector<Prose>& options)
    : m_group(new QButtonGroup(this))
{
    setAccessibleName(caption);
    auto* flow = new FlowLayout;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(metrics::gap / 2);
    column->addWidget(new ProseLabel(appearance, TextStyle::Caption, Prose(caption)));
    column->addLayout(flow);
    for (const Prose& option : options) {
        auto* button = new Button(appearance, ButtonStyle::Compact, option);
        button->setCheckable(true);
        button->setAccessibleDescription(caption);
        m_group->addButton(button, flow->count());
        flow->addWidget(button);
    }
    setIndex(0);
    connect(m_group, &QButtonGroup::idToggled, this, [this](int /*index*/, bool isOn) {
        if (isOn) {
            emit changed();
        }
    });
}

int ChoiceRow::index() const
{
    return m_group->checkedId();
}

void ChoiceRow::setIndex(int index)
{
    if (QAbstractButton* button = m_group->button(index); button && button->isEnabled()) {
        button->setChecked(true);
    }
}

void ChoiceRow::setOptionEnabled(int index, bool enabled)
{
    m_group->button(index)->setEnabled(enabled);
    if (!enabled && this->index() == index) {
        setIndex(0);
    }
}

ChoiceRow* makeDifficultyRow(const Appearance& appearance, const QString& open)
{
    return new ChoiceRow(
        appearance, Tr::tr("Difficulty"),
        openOr(open, difficulties, [](Difficulty difficulty) { return titleOf(difficulty); }));
}

} // namespace wings
