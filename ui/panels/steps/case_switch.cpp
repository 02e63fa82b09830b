#include "ui/panels/steps/case_switch.h"

#include "text/tr.h"
#include "ui/board/board_widget.h"
#include "ui/panels/notice.h"
#include "ui/panels/prose_label.h"

namespace wings {

namespace {

/// The narrowest panel takes five labels like "If 3" side by side, or three like "If in r1c1".
int columnsFor(const std::vector<CaseView>& cases)
{
    constexpr int longestShortLabel = 6;
    if (cases.size() <= 2) {
        return 3;
    }
    return cases.front().label.markup().size() > longestShortLabel ? 2 : 5;
}

} // namespace

CaseSwitch::CaseSwitch(BoardWidget& board)
    : m_board(board),
      m_chain(
          new Button(board.appearance(), ButtonStyle::Compact, say(Tr::tr("Draw it as a chain")))),
      m_caption(new ProseLabel(board.appearance(), TextStyle::Caption))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(metrics::gap / 2);
    column->addLayout(m_grid);
    column->addWidget(m_chain);
    column->addWidget(m_caption);
    m_chain->setCheckable(true);
    m_grid->setSpacing(metrics::gap / 4);
    hide();
    connect(m_chain, &Button::clicked, this, [this](bool isOn) {
        m_board.showCase(isOn ? std::optional(static_cast<int>(m_board.scene().cases.size()))
                              : std::nullopt);
        announce(*this, m_caption->plainText());
    });
    connect(&board, &BoardWidget::sceneChanged, this, &CaseSwitch::followBoard);
}

void CaseSwitch::followBoard()
{
    const std::vector<CaseView>& cases = m_board.scene().cases;
    const int count = static_cast<int>(cases.size());
    setVisible(count > 1);
    // Buttons are only ever added, so that the one which is pressed keeps the focus.
    for (int index = static_cast<int>(m_buttons.size()); count > 1 && index <= count; ++index) {
        auto* button =
            m_buttons.emplace_back(new Button(m_board.appearance(), ButtonStyle::Compact));
        m_grid->addWidget(button);
        button->setCheckable(true);
        connect(button, &Button::clicked, this, [this, index] {
            m_board.showCase(index < std::ssize(m_board.scene().cases) ? std::optional(index)
                                                                       : std::nullopt);
            announce(*this, m_caption->plainText());
        });
    }
    const std::optional<int> shown = m_board.shownCase();
    const int columns = columnsFor(cases);
    const bool showsChain = shown == count;
    m_chain->setVisible(m_board.scene().chainView.has_value());
    m_chain->setChecked(showsChain);
    for (int index = 0; index < std::ssize(m_buttons); ++index) {
        m_buttons[index]->setLabel(
            index < count ? cases[index].label
                          : say(count == 2 ? Tr::tr("Either way") : Tr::tr("Any case")));
        m_buttons[index]->setChecked(index == shown.value_or(count) && !showsChain);
        m_buttons[index]->setVisible(index <= count);
        m_grid->removeWidget(m_buttons[index]);
        m_grid->addWidget(m_buttons[index], index / columns, index % columns);
    }
    if (showsChain) {
        m_caption->setProse(say(Tr::tr("Solid: at least one end is true. Dashed: not both.")));
        return;
    }
    m_caption->setProse(
        shown ? say(Tr::tr("The board shows what follows **%1**."), cases.at(*shown).condition)
              : say(Tr::tr("Choose a case to follow it.")));
}

} // namespace wings
