#include "ui/pages/practice/form_screen.h"

#include "ui/panels/prose_label.h"

namespace wings {

FormScreen::FormScreen(const Appearance& appearance, const Prose& eyebrow, const Prose& title)
    : PlainScreen(appearance, eyebrow, title), m_cards(new QVBoxLayout)
{
    QVBoxLayout& column = addScrollColumn().column();
    column.addLayout(m_cards);
    column.addStretch(1);
}

QVBoxLayout& FormScreen::addCard(const Prose& heading)
{
    auto* card = new Card;
    m_cards->addWidget(card);
    card->column().addWidget(new ProseLabel(appearance(), TextStyle::Heading, heading));
    return card->column();
}

} // namespace wings
