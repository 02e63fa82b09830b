#pragma once

#include "ui/panels/controls.h"

namespace wings {

/// A screen with no board: a heading, and under it cards in as many columns as there is room for.
class Sheet : public QWidget {
public:
    Sheet(const Appearance& appearance, const Prose& eyebrow, const Prose& title);

protected:
    const Appearance& appearance() const { return m_appearance; }
    /// For buttons at the right of the title.
    QHBoxLayout& tools() { return *m_tools; }
    /// For what spans every column, above the cards.
    QVBoxLayout& banner() { return *m_banner; }
    /// The cards are read down each column in turn, and the columns are kept about level.
    void addCard(QWidget* card, int weight);

    void resizeEvent(QResizeEvent* event) override;

private:
    void deal(int columnCount);

    const Appearance& m_appearance;
    ScrollColumn* m_scroll;
    QHBoxLayout* m_tools;
    QVBoxLayout* m_banner;
    QHBoxLayout* m_columns;
    std::vector<std::pair<QWidget*, int>> m_cards;
};

} // namespace wings
