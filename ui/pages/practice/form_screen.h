#pragma once

#include "ui/pages/plain_screen.h"

namespace wings {

/// A screen of cards with choices in them, one under another.
class FormScreen : public PlainScreen {
public:
    FormScreen(const Appearance& appearance, const Prose& eyebrow, const Prose& title);

protected:
    /// Adds a card with a heading, and gives its column.
    QVBoxLayout& addCard(const Prose& heading);

private:
    QVBoxLayout* m_cards;
};

} // namespace wings
