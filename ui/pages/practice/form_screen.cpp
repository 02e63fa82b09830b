#include "ui/pages/practice/form_screen.h"

#include "ui/panels/prose_label.h"

namespace wings {

FormScreen::FormScreen(const Appearance& appearance, const Prose& eyebrow, const Prose& title)
    : m_appearance(appearance), m_tools(new QHBoxLayout), m_body(new QVBoxLayout)
{
    auto* heading = new QVBoxLayout;
    heading->setSpacing(0);
    heading->addWidget(new ProseLabel(appearance, TextStyle::Caption, eyebrow));
    heading->addWidget(new ProseLabel(appearance, TextStyle::Title, title));
    m_tools->addLayout(heading, 1);
    m_body->setContentsMargins({});
    m_body->setSpacing(12);
    m_body->addLayout(m_tools);

    auto* contents = new QWidget;
    contents->setLayout(m_body);
    const auto fit = [&appearance, contents] { contents->setMaximumWidth(appearance.scaled(860)); };
    fit();
    connect(&appearance, &Appearance::changed, this, fit);
    auto* centred = new QHBoxLayout;
    centred->addStretch();
    centred->addWidget(contents, 1);
    centred->addStretch();

    auto* scroll = new ScrollColumn;
    scroll->column().setContentsMargins(metrics::margin, 12, metrics::margin, 12);
    scroll->column().addStretch(1);
    scroll->column().addLayout(centred);
    scroll->column().addStretch(3);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroll);
}

QVBoxLayout& FormScreen::addCard(const Prose& heading)
{
    auto* card = new Card;
    m_body->addWidget(card);
    card->column().addWidget(new ProseLabel(m_appearance, TextStyle::Heading, heading));
    return card->column();
}

} // namespace wings
