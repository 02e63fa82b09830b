#include "ui/panels/choice_row.h"

#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/pattern.h"
#include "tutor/progress/skill.h"
#include "ui/panels/flow_layout.h"
#include "ui/panels/prose_label.h"

#include <QButtonGroup>

#include <algorithm>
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

WingChooser::WingChooser(const Appearance& appearance, const QString& caption, const QString& open)
    : m_topic(new ChoiceRow(appearance, caption,
                            openOr(open, topics(), [](const Topic& each) { return each.title; })))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_topic);
    for (const Topic& topic : topics()) {
        std::vector<Prose> names;
        names.reserve(topic.wings.size());
        for (const Technique wing : topic.wings) {
            names.emplace_back(nameOf(wing));
        }
        ChoiceRow* row = m_wings.emplace_back(
            names.size() > 1 ? new ChoiceRow(appearance, Tr::tr("Which form"), names) : nullptr);
        if (row != nullptr) {
            column->addWidget(row);
            connect(row, &ChoiceRow::changed, this, &WingChooser::changed);
        }
    }
    showWingsOfTopic();
    connect(m_topic, &ChoiceRow::changed, this, [this] {
        showWingsOfTopic();
        emit changed();
    });
}

std::optional<Technique> WingChooser::wing() const
{
    const std::optional<Topic> topic = m_topic->among(topics());
    if (!topic) {
        return std::nullopt;
    }
    const ChoiceRow* row = m_wings.at(m_topic->index() - 1);
    return topic->wings.at(row != nullptr ? row->index() : 0);
}

void WingChooser::setWing(std::optional<Technique> wing)
{
    int chosen = 0;
    int number = 0;
    for (const Topic& topic : topics()) {
        ChoiceRow* row = m_wings.at(number++);
        if (const auto found = std::ranges::find(topic.wings, wing); found != topic.wings.end()) {
            chosen = number;
            if (row != nullptr) {
                row->setIndex(static_cast<int>(found - topic.wings.begin()));
            }
        }
    }
    m_topic->setIndex(chosen);
}

int WingChooser::index() const
{
    const std::span<const Technique> all = wingTechniques();
    return wing() ? static_cast<int>(std::ranges::find(all, wing()) - all.begin()) + 1 : 0;
}

void WingChooser::setIndex(int index)
{
    if (index >= 0 && index <= std::ssize(wingTechniques())) {
        setWing(index == 0 ? std::nullopt : std::optional(wingTechniques()[index - 1]));
    }
}

void WingChooser::showWingsOfTopic()
{
    int number = 0;
    for (ChoiceRow* row : m_wings) {
        ++number;
        if (row != nullptr) {
            row->setVisible(number == m_topic->index());
        }
    }
}

} // namespace wings
