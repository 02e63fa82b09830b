#include "ui/panels/fork_view.h"

#include "text/tr.h"
#include "ui/board/board_widget.h"
#include "ui/panels/prose_label.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace wings {

ForkView::ForkView(const BoardWidget& board) : m_board(board), m_appearance(board.appearance())
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setMouseTracking(true);
    setAccessibleName(Tr::tr("Diagram of the cases"));
    connect(&board, &BoardWidget::sceneChanged, this, [this] { update(); });
    connect(&m_appearance, &Appearance::changed, this, &ForkView::refresh);
    hide();
}

void ForkView::setFork(Fork fork)
{
    m_fork = std::move(fork);
    if (parentWidget()) {
        setVisible(!m_fork.branches.empty());
    }
    refresh();
}

void ForkView::refresh()
{
    QStringList spoken;
    for (const ForkLayout::Box& box : layOut(m_fork, width(), m_appearance).boxes) {
        for (const ForkLayout::Words& words : box.words) {
            spoken << words.text;
        }
    }
    setAccessibleDescription(spoken.join(Tr::tr(", ")));
    updateGeometry();
    update();
}

int ForkView::heightForWidth(int width) const
{
    return qCeil(layOut(m_fork, width, m_appearance).height);
}

QSize ForkView::sizeHint() const
{
    const int width = m_appearance.scaled(260);
    return {width, heightForWidth(width)};
}

void ForkView::paintEvent(QPaintEvent* /*event*/)
{
    const ForkLayout layout = layOut(m_fork, width(), m_appearance);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const ForkLayout::Connector& connector : layout.connectors) {
        painter.setPen(connector.pen);
        painter.drawPolyline(connector.points);
    }
    for (const ForkLayout::Box& box : layout.boxes) {
        const std::optional<int> shown = m_board.shownCase();
        const bool fades = shown && box.supposed && *shown < std::ssize(m_fork.branches) &&
                           box.supposed != m_fork.branches[*shown].supposed;
        painter.setOpacity(fades ? 0.4 : 1);
        const qreal radius = m_appearance.scaled(box.supposed ? metrics::radius : 15);
        painter.setPen(box.edge);
        painter.setBrush(box.fill);
        painter.drawRoundedRect(box.rect, radius, radius);
        for (const ForkLayout::Words& words : box.words) {
            painter.setFont(words.font);
            painter.setPen(words.colour);
            painter.drawText(words.rect, Qt::AlignCenter | Qt::TextWordWrap, words.text);
        }
    }
}

std::optional<Candidate> ForkView::branchAt(QPointF point) const
{
    for (const ForkLayout::Box& box : layOut(m_fork, width(), m_appearance).boxes) {
        if (box.rect.contains(point)) {
            return box.supposed;
        }
    }
    return std::nullopt;
}

void ForkView::mousePressEvent(QMouseEvent* event)
{
    if (const std::optional<Candidate> supposed = branchAt(event->position())) {
        emit branchClicked(*supposed);
    }
}

void ForkView::mouseMoveEvent(QMouseEvent* event)
{
    CellSet named;
    for (const ForkLayout::Box& box : layOut(m_fork, width(), m_appearance).boxes) {
        for (const ForkLayout::Words& words : box.words) {
            if (words.rect.contains(event->position())) {
                named = words.cells;
            }
        }
    }
    pointAtCells(*this, named);
    setCursor(branchAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void ForkView::leaveEvent(QEvent* /*event*/)
{
    pointAtCells(*this, {});
}

} // namespace wings
