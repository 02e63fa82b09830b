#include "ui/pages/game/tool_pad.h"

#include "text/tr.h"
#include "ui/keys/actions.h"
#include "ui/panels/digit_pad.h"

namespace wings {

ToolPad::ToolPad(const Appearance& appearance)
    : m_appearance(appearance), m_digits(new DigitPad(appearance)), m_extras(new QWidget)
{
    auto* row = new QHBoxLayout(m_extras);
    auto* column = new QVBoxLayout(this);
    for (QLayout* each : std::initializer_list<QLayout*>{row, column}) {
        each->setContentsMargins({});
        each->setSpacing(metrics::gap / 2);
    }
    // The row opens above the pad, so that no key moves from under the pointer.
    column->addWidget(m_extras);
    column->addWidget(m_digits);

    m_more = m_digits->addBeside(0, {});
    m_more->setToolTip(Tr::tr("Corner notes, colours and links"));
    addTool(m_digits->addBeside(1, say(Tr::tr("Digit"))), Tool::Enter,
            Tr::tr("A double click on a mark enters it too."));
    addTool(
        m_digits->addBeside(2, say(Tr::tr("Mark"))), Tool::Mark,
        Tr::tr("Marks are all that a cell can be. Key: %1").arg(keyNames(ActionId::SwapToMarks)));
    addTool(addExtra(Tr::tr("Note")), Tool::Note,
            Tr::tr("Corner notes are yours: the coach never reads them. Key: %1")
                .arg(keyNames(ActionId::SwapToNotes)));
    addTool(addExtra(Tr::tr("Colour")), Tool::Colour,
            Tr::tr("Colours cells and marks. Key: %1").arg(keyNames(ActionId::SwapToColours)));
    m_links = addExtra(Tr::tr("Links"));
    m_links->setToolTip(Tr::tr("Joins the lit digit's two places in a house. Key: %1")
                            .arg(keyNames(ActionId::ShowLinks)));
    m_erase = m_digits->addBelow(say(Tr::tr("Erase")));
    m_fill = m_digits->addBeside(DigitPad::side, {});
    m_clearColours = m_digits->addBesideColours(say(Tr::tr("Clear colours")));

    connect(m_digits, &DigitPad::digitPressed, this, &ToolPad::digitPressed);
    connect(&m_tools, &QButtonGroup::idClicked, this,
            [this](int id) { emit toolPressed(static_cast<Tool>(id)); });
    connect(m_more, &Button::clicked, this, &ToolPad::morePressed);
    connect(m_erase, &Button::clicked, this, &ToolPad::erasePressed);
    connect(m_fill, &Button::clicked, this, &ToolPad::fillPressed);
    connect(m_links, &Button::clicked, this, &ToolPad::linksPressed);
    connect(m_clearColours, &Button::clicked, this, &ToolPad::clearColoursPressed);
}

void ToolPad::addTool(Button* button, Tool tool, const QString& tip)
{
    button->setCheckable(true);
    button->setToolTip(tip);
    m_tools.addButton(button, static_cast<int>(tool));
}

Button* ToolPad::addExtra(const QString& label)
{
    auto* button = new Button(m_appearance, ButtonStyle::Compact, Prose(label));
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    static_cast<QHBoxLayout*>(m_extras->layout())
        ->addWidget(button, static_cast<int>(label.size()) + 3);
    return button;
}

void ToolPad::present(const ToolChoice& choice, const Game& game)
{
    const bool isColouring = choice.tool == Tool::Colour;
    m_tools.button(static_cast<int>(choice.tool))->setChecked(true);
    m_extras->setVisible(choice.showsAll);
    m_more->setLabel(say(choice.showsAll ? Tr::tr("Fewer tools") : Tr::tr("More tools")));

    m_digits->countIn(game.isDiagram() ? std::nullopt : std::optional(game.position()));
    m_digits->showColours(isColouring);
    m_digits->light(isColouring ? Digit::fromIndex(static_cast<int>(choice.colour))
                                : choice.aids.highlight.digit);
    m_clearColours->setVisible(isColouring);
    m_clearColours->setEnabled(game.annotations().hasColours());

    m_links->setChecked(choice.aids.highlight.links);
    presentFill(game);
}

void ToolPad::presentFill(const Game& game)
{
    const bool isMarked = game.blankCells().empty();
    m_fill->setVisible(!game.isDiagram());
    m_fill->setLabel(say(isMarked ? Tr::tr("Reset marks") : Tr::tr("Fill in marks")));
    m_fill->setToolTip(isMarked ? Tr::tr("Brings back every candidate that you have struck.")
                                : Tr::tr("Writes the candidates of each blank cell. Key: %1")
                                      .arg(keyNames(ActionId::FillMarks)));
    m_fill->setEnabled(!isMarked || game.position() != game.position().withAllCandidates());
}

} // namespace wings
