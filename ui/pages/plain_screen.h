#pragma once

#include "ui/panels/controls.h"

namespace wings {

/// The frame of every screen with no board: a heading over a centred column.
class PlainScreen : public QWidget {
public:
    PlainScreen(const Appearance& appearance, const Prose& caption, const Prose& title);

    /// For buttons at the right of the title.
    QHBoxLayout& tools() { return *m_tools; }
    QVBoxLayout& body() { return *m_body; }
    /// Fills the rest of the body with a column that scrolls.
    ScrollColumn& addScrollColumn();

    /// The side margins follow the width, so they must not count towards the least width.
    QSize minimumSizeHint() const override { return {}; }

protected:
    const Appearance& appearance() const { return m_appearance; }
    int bodyWidth() const;

    void resizeEvent(QResizeEvent* event) override;

private:
    void fitMargins();

    const Appearance& m_appearance;
    QVBoxLayout* m_body;
    QHBoxLayout* m_tools;
};

/// A screen of cards with choices in them, one under another.
class FormScreen : public PlainScreen {
public:
    FormScreen(const Appearance& appearance, const Prose& caption, const Prose& title);

protected:
    QVBoxLayout& cards() { return *m_cards; }
    /// Adds a card with a heading, and gives its column.
    QVBoxLayout& addCard(const Prose& heading);

private:
    QVBoxLayout* m_cards;
};

} // namespace wings
