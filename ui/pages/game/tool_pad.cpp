#include "ui/pages/game/tool_pad.h"

#include "text/tr.h"
#include "ui/keys/actions.h"
#include "ui/panels/digit_pad.h"

namespace wings {

ToolPad::ToolPad(const Appearance& appearance)
    : m_digits(new DigitPad(appearance, 5)),
      m_clearColours(m_digits->addBesideColours(say(Tr::tr("Clear colours"))))
{
    auto* row = new QHBoxLayout;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(metrics::gap);
    row->setSpacing(metrics::gap / 2);
    column->addWidget(m_digits);
    column->addLayout(row);

    const auto addTool = [&](Tool tool, const QString& label, const QString& tip) {
        auto* button = new Button(appearance, ButtonStyle::Compact, Prose(label));
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setToolTip(tip);
        m_tools.addButton(button, static_cast<int>(tool));
        row->addWidget(button, 1);
    };
    addTool(Tool::Enter, Tr::tr("Digit"), Tr::tr("A double click on a mark enters it too."));
    addTool(
        Tool::Mark, Tr::tr("Mark"),
        Tr::tr("Marks are all that a cell can be. Key: %1").arg(keyNames(ActionId::SwapToMarks)));
    addTool(Tool::Note, Tr::tr("Note"),
            Tr::tr("Corner notes are yours: the coach never reads them. Key: %1")
                .arg(keyNames(ActionId::SwapToNotes)));
    addTool(Tool::Colour, Tr::tr("Colour"),
            Tr::tr("Colours cells and marks. Key: %1").arg(keyNames(ActionId::SwapToColours)));

    connect(m_digits, &DigitPad::digitPressed, this, &ToolPad::digitPressed);
    connect(&m_tools, &QButtonGroup::idClicked, this,
            [this](int id) { emit toolPressed(static_cast<Tool>(id)); });
    connect(m_digits->addLast(say(Tr::tr("Erase"))), &Button::clicked, this,
            &ToolPad::erasePressed);
    connect(m_clearColours, &Button::clicked, this, &ToolPad::clearColoursPressed);
}

void ToolPad::present(const ToolChoice& choice, const Game& game)
{
    const bool isColouring = choice.tool == Tool::Colour;
    m_tools.button(static_cast<int>(choice.tool))->setChecked(true);
    m_digits->countIn(game.isDiagram() ? std::nullopt : std::optional(game.position()));
    m_digits->showColours(isColouring);
    m_digits->light(isColouring ? Digit::fromIndex(static_cast<int>(choice.colour))
                                : choice.aids.highlight.digit);
    m_clearColours->setVisible(isColouring);
    m_clearColours->setEnabled(game.annotations().hasColours());
}

} // namespace wings
