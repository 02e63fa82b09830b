#include "ui/pages/learn/sheet.h"

#include "ui/panels/prose_label.h"

#include <algorithm>

namespace wings {

Sheet::Sheet(const Appearance& appearance, const Prose& eyebrow, const Prose& title)
    : m_appearance(appearance),
      m_scroll(new ScrollColumn),
      m_tools(new QHBoxLayout),
      m_banner(new QVBoxLayout),
      m_columns(new QHBoxLayout)
{
    auto* heading = new QVBoxLayout;
    heading->setSpacing(0);
    heading->addWidget(new ProseLabel(appearance, TextStyle::Caption, eyebrow));
    heading->addWidget(new ProseLabel(appearance, TextStyle::Title, title));
    auto* header = new QHBoxLayout;
    header->addLayout(heading, 1);
    header->addLayout(m_tools);

    QVBoxLayout& body = m_scroll->column();
    body.setSpacing(2 * metrics::gap);
    body.addLayout(header);
    body.addLayout(m_banner);
    body.addLayout(m_columns);
    body.addStretch(1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_scroll);
}

void Sheet::addCard(QWidget* card, int weight)
{
    card->setParent(m_scroll->widget());
    m_cards.emplace_back(card, weight);
}

void Sheet::resizeEvent(QResizeEvent* /*event*/)
{
    const int margin = m_appearance.scaled(metrics::margin);
    const int side = std::max(margin, (width() - m_appearance.scaled(1300)) / 2);
    m_scroll->column().setContentsMargins(side, margin, side, margin);
    const int columnCount = std::clamp((width() - 2 * side) / m_appearance.scaled(340), 1, 3);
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
