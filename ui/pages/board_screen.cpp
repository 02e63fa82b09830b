#include "ui/pages/board_screen.h"

#include "ui/board/legend.h"

namespace wings {

BoardScreen::BoardScreen(const Appearance& appearance)
    : m_appearance(appearance),
      m_header(new QWidget(this)),
      m_eyebrow(new ProseLabel(appearance, TextStyle::Caption)),
      m_title(new ProseLabel(appearance, TextStyle::Title)),
      m_tools(new QHBoxLayout),
      m_board(new BoardWidget(appearance, this)),
      m_legend(new Legend(*m_board, this)),
      m_card(new Card)
{
    m_card->setParent(this);
    auto* heading = new QVBoxLayout;
    heading->setSpacing(0);
    heading->addStretch(1);
    for (ProseLabel* line : {m_eyebrow, m_title}) {
        line->setWordWrap(false);
        line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        heading->addWidget(line);
    }
    m_tools->setSpacing(metrics::gap / 2);
    m_tools->setAlignment(Qt::AlignBottom);
    auto* header = new QHBoxLayout(m_header);
    header->setContentsMargins({});
    header->addLayout(heading, 1);
    header->addLayout(m_tools);
    connect(&appearance, &Appearance::changed, this, &BoardScreen::arrange);
}

void BoardScreen::cellsPointedAt(CellSet cells)
{
    m_board->setSpotlight(cells);
}

void BoardScreen::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

// By hand, since no Qt layout keeps one child square and sizes the others from it.
void BoardScreen::arrange()
{
    const int margin = height() < 700 ? 12 : m_appearance.scaled(metrics::margin);
    const int headerHeight = m_appearance.scaled(46);
    const int legendHeight = m_appearance.scaled(24);
    const QRect room = rect().marginsRemoved(QMargins() + margin);

    const int side = std::max(m_board->minimumWidth(),
                              std::min(room.height() - headerHeight - legendHeight,
                                       room.width() - margin - m_appearance.scaled(340)));
    const int cardWidth = std::min(room.width() - margin - side, m_appearance.scaled(440));
    const int left = room.left() + (room.width() - side - margin - cardWidth) / 2;

    m_board->setGeometry(left, room.top() + headerHeight, side, side);
    const QRect grid = m_board->boardGeometry().gridRect().toRect().translated(m_board->pos());
    m_header->setGeometry(grid.left(), room.top(), grid.width(), headerHeight);
    m_legend->setGeometry(grid.left() - 1, m_board->geometry().bottom(), grid.width(),
                          legendHeight);
    m_card->setGeometry(left + side + margin, room.top(), cardWidth, room.height());
    m_card->column().setContentsMargins(QMargins() + std::max(16, margin));
}

} // namespace wings
