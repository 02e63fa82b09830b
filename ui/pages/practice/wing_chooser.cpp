#include "ui/pages/practice/wing_chooser.h"

#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/pattern.h"

#include <algorithm>

namespace wings {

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
