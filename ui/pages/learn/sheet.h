#pragma once

#include "ui/pages/plain_screen.h"

namespace wings {

/// A screen of cards, in as many columns as there is room for.
class Sheet : public PlainScreen {
public:
    Sheet(const Appearance& appearance, const Prose& eyebrow, const Prose& title);

protected:
    /// For what spans every column, above the cards.
    QVBoxLayout& banner() { return *m_banner; }
    /// The cards are read down each column in turn, and the columns are kept about level.
    void addCard(QWidget* card, int weight);

    void resizeEvent(QResizeEvent* event) override;

private:
    void deal(int columnCount);

    ScrollColumn* m_scroll;
    QVBoxLayout* m_banner;
    QHBoxLayout* m_columns;
    std::vector<std::pair<QWidget*, int>> m_cards;
};

} // namespace wings
