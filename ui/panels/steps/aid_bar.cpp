#include "ui/panels/steps/aid_bar.h"

#include "text/tr.h"
#include "ui/board/board_widget.h"

namespace wings {

AidBar::AidBar(BoardWidget& board, QWidget* parent) : QWidget(parent), m_board(board)
{
    auto* digits = new QHBoxLayout(m_digitRow);
    auto* switches = new QHBoxLayout;
    auto* column = new QVBoxLayout(this);
    for (QLayout* each : std::initializer_list<QLayout*>{digits, switches, column}) {
        each->setContentsMargins({});
        each->setSpacing(each == column ? 2 : metrics::gap / 2);
    }
    column->addWidget(m_digitRow);
    column->addStretch(1);
    column->addLayout(switches);
    setAccessibleName(Tr::tr("Aids"));

    m_pairs = addSwitch(*switches, {}, [](Aids& aids) {
        aids.highlight.twoCandidateCells = !aids.highlight.twoCandidateCells;
    });
    m_sight = addSwitch(*switches, {}, [](Aids& aids) { aids.sight = !aids.sight; });
    m_light = addSwitch(*switches, {}, [this](Aids& aids) {
        m_digitRow->setVisible(m_digitRow->isHidden() && !aids.highlight.digit);
        aids.highlight.digit.reset();
    });
    m_sorting = addSwitch(*switches, {}, [](Aids& aids) { aids.sorting = !aids.sorting; });
    switches->addStretch(1);
    m_pairs->setLabel(say(Tr::tr("Two-candidate cells")), say(Tr::tr("Pairs")));
    m_sight->setLabel(say(Tr::tr("What it sees")), say(Tr::tr("Sight")));
    m_light->setLabel(say(Tr::tr("Light a digit")), say(Tr::tr("Digit")));
    m_sorting->setLabel(say(Tr::tr("Sort neighbours")), say(Tr::tr("Sort")));
    for (const Digit digit : allDigits) {
        m_digits[digit] = addSwitch(*digits, Prose(markupOf(digit)),
                                    [digit](Aids& aids) { aids.highlight.toggle(digit); });
    }
    m_digitRow->hide();
    connect(&board, &BoardWidget::switchesChanged, this, &AidBar::refresh);
    refresh();
}

Button* AidBar::addSwitch(QLayout& row, const Prose& label, const std::function<void(Aids&)>& flip)
{
    auto* button = new Button(m_board.appearance(), ButtonStyle::Compact, label);
    button->setCheckable(true);
    // A click leaves the focus, and so the cursor, on the board.
    button->setFocusPolicy(Qt::TabFocus);
    // Under a small board it shrinks, and takes its shorter label.
    button->setMinimumSize(1, 1);
    row.addWidget(button);
    connect(button, &Button::clicked, this, [this, flip] {
        Aids aids = m_board.switches().aids.value();
        flip(aids);
        m_board.switchAids(aids);
    });
    return button;
}

void AidBar::refresh()
{
    const std::optional<Aids>& aids = m_board.switches().aids;
    setVisible(aids.has_value());
    emit digitsShown(aids && !m_digitRow->isHidden());
    if (!aids) {
        return;
    }
    m_pairs->setChecked(aids->highlight.twoCandidateCells);
    m_sight->setChecked(aids->sight);
    m_light->setChecked(aids->highlight.digit || !m_digitRow->isHidden());
    m_sorting->setChecked(aids->sorting);
    m_sorting->setVisible(m_board.switches().canSort);
    for (const auto& [digit, key] : m_digits) {
        key->setChecked(aids->highlight.digit == digit);
    }
}

} // namespace wings
