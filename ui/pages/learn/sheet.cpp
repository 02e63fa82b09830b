#include "ui/pages/learn/sheet.h"

#include <algorithm>

namespace wings {

Sheet::Sheet(const Appearance& appearance, const Prose& eyebrow, const Prose& title)
    : PlainScreen(appearance, eyebrow, title),
      m_scroll(&addScrollColumn()),
      m_banner(new QVBoxLayout),
      m_columns(new QHBoxLayout)
{
    m_scroll->column().addLayout(m_banner);
    m_scroll->column().addLayout(m_columns);
    m_scroll->column().addStretch(1);
}

void Sheet::addCard(QWidget* card, int weight)
{
    card->setParent(m_scroll->widget());
    m_cards.emplace_back(card, weight);
}

void Sheet::resizeEvent(QResizeEvent* event)
{
    PlainScreen::resizeEvent(event);
    const int columnCount = std::clamp(bodyWidth() / appearance().scaled(340), 1, 3);
    if (columnCount != m_columns->count()) {
        deal(columnCount);
    }
}

void Sheet::deal(int columnCount)
{
    while (m_columns->count() > 0) {
        delete m_columns->takeAt(0);
    }
    std::vector<QVBoxLayout*> columns;
    for (int index = 0; index < columnCount; ++index) {
        columns.push_back(new QVBoxLayout);
        m_columns->addLayout(columns.back(), 1);
    }
    int total = 0;
    for (const auto& [card, weight] : m_cards) {
        total += weight;
    }
    int above = 0;
    for (const auto& [card, weight] : m_cards) {
        columns[(2 * above + weight) * columnCount / (2 * total)]->addWidget(card);
        above += weight;
    }
    for (QVBoxLayout* column : columns) {
        column->addStretch(1);
    }
}

} // namespace wings
