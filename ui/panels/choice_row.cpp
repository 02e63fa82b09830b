#include "ui/panels/choice_row.h"

#include "text/tr.h"
#include "tutor/progress/skill.h"
#include "ui/panels/flow_layout.h"
#include "ui/panels/prose_label.h"

#include <QButtonGroup>

#include <cassert>

namespace wings {

ChoiceRow::ChoiceRow(const Appearance& appearance, const QString& caption,
                     const std::vector<Prose>& options)
    : m_group(new QButtonGroup(this))
{
    assert(!options.empty());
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

Prose ChoiceRow::summary() const
{
    const auto* chosen = static_cast<const Button*>(m_group->checkedButton());
    return say(Tr::tr("%1: **%2**"), Prose(accessibleName()), chosen->label());
}

void ChoiceRow::setIndex(int index)
{
    if (QAbstractButton* button = m_group->button(index); button && button->isEnabled()) {
        button->setChecked(true);
    }
}

void ChoiceRow::setOptionEnabled(int index, bool enabled)
{
    assert(m_group->button(index) != nullptr);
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

FoldedChoices::FoldedChoices(const Appearance& appearance, const std::vector<ChoiceRow*>& rows)
{
    auto* toggle = new Button(appearance, ButtonStyle::Quiet);
    auto* summary = new ProseLabel(appearance, TextStyle::Caption);
    auto* unfolded = new QWidget;
    auto* list = new QVBoxLayout(unfolded);
    list->setContentsMargins({});
    list->setSpacing(metrics::cardGap);
    auto* line = new QHBoxLayout;
    line->addWidget(toggle);
    line->addWidget(summary, 1, Qt::AlignVCenter);
    line->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(line);
    column->addWidget(unfolded);
    unfolded->hide();

    const auto describe = [=, &appearance] {
        QStringList chosen;
        for (const ChoiceRow* row : rows) {
            chosen << row->summary().markup();
        }
        const Prose text(chosen.join(QStringLiteral(" · ")));
        const bool isFolded = unfolded->isHidden();
        summary->setProse(isFolded ? text : Prose());
        toggle->setLabel(say(isFolded ? Tr::tr("More choices") : Tr::tr("Fewer choices")));
        toggle->setAccessibleDescription(appearance.plain(text));
    };
    for (ChoiceRow* row : rows) {
        list->addWidget(row);
        connect(row, &ChoiceRow::changed, this, describe);
    }
    connect(toggle, &Button::clicked, this, [unfolded, describe] {
        unfolded->setHidden(!unfolded->isHidden());
        describe();
    });
    describe();
}

} // namespace wings
