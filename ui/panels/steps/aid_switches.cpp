#include "ui/panels/steps/aid_switches.h"

#include "text/tr.h"
#include "ui/panels/flow_layout.h"
#include "ui/panels/prose_label.h"

namespace wings {

AidSwitches::AidSwitches(const Appearance& appearance) : m_appearance(appearance)
{
    auto* switches = new FlowLayout;
    auto* digits = new QHBoxLayout(m_digitRow);
    digits->setContentsMargins({});
    digits->setSpacing(metrics::gap / 4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(metrics::gap / 2);
    column->addWidget(new ProseLabel(appearance, TextStyle::Caption, say(Tr::tr("Aids"))));
    column->addLayout(switches);
    column->addWidget(m_digitRow);
    m_digitRow->hide();

    m_sight = addSwitch(*switches, say(Tr::tr("What it sees")),
                        [](Aids& aids) { aids.sight = !aids.sight; });
    m_sorting = addSwitch(*switches, say(Tr::tr("Sort its neighbours")),
                          [](Aids& aids) { aids.sorting = !aids.sorting; });
    m_pairs = addSwitch(*switches, say(Tr::tr("Two-candidate cells")), [](Aids& aids) {
        aids.highlight.twoCandidateCells = !aids.highlight.twoCandidateCells;
    });
    m_light = addSwitch(*switches, say(Tr::tr("Light a digit")), [this](Aids& aids) {
        m_digitRow->setVisible(m_digitRow->isHidden());
        aids.highlight.digit.reset();
    });
    for (const Digit digit : allDigits) {
        Button* key = addSwitch(*digits, Prose(markupOf(digit)),
                                [digit](Aids& aids) { aids.highlight.toggle(digit); });
        key->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_digits[digit] = key;
    }
}

Button* AidSwitches::addSwitch(QLayout& layout, const Prose& label,
                               const std::function<void(Aids&)>& flip)
{
    auto* button = new Button(m_appearance, ButtonStyle::Compact, label);
    button->setCheckable(true);
    // A click leaves the focus, and so the cursor, on the board.
    button->setFocusPolicy(Qt::TabFocus);
    layout.addWidget(button);
    connect(button, &Button::clicked, this, [this, flip] {
        Aids aids = m_aids;
        flip(aids);
        emit switched(aids);
    });
    return button;
}

void AidSwitches::setAids(const Aids& aids, bool canSort)
{
    m_aids = aids;
    m_sight->setChecked(aids.sight);
    m_sorting->setChecked(aids.sorting);
    m_sorting->setEnabled(canSort);
    m_pairs->setChecked(aids.highlight.twoCandidateCells);
    m_light->setChecked(!m_digitRow->isHidden());
    for (const auto& [digit, key] : m_digits) {
        key->setChecked(aids.highlight.digit == digit);
    }
}

} // namespace wings
