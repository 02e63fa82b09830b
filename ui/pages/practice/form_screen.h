#pragma once

#include "ui/panels/controls.h"

namespace wings {

/// The frame of a screen with no board: a title over a centred column of cards.
class FormScreen : public QWidget {
    Q_OBJECT

public:
    FormScreen(const Appearance& appearance, const Prose& eyebrow, const Prose& title);

protected:
    QHBoxLayout& tools() { return *m_tools; }
    QVBoxLayout& body() { return *m_body; }
    /// Adds a card with a heading, and gives its column.
    QVBoxLayout& addCard(const Prose& heading);

private:
    const Appearance& m_appearance;
    QHBoxLayout* m_tools;
    QVBoxLayout* m_body;
};

} // namespace wings
