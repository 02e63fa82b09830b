#include "ui/pages/picture/picture_view.h"

#include "text/tr.h"

#include <QMouseEvent>
#include <QPainter>

namespace wings {

QImage imageOf(const Pixels& pixels)
{
    const QImage shared(reinterpret_cast<const uchar*>(pixels.rgb.constData()), pixels.size.width(),
                        pixels.size.height(), qsizetype{3} * pixels.size.width(),
                        QImage::Format_RGB888);
    return shared.convertToFormat(QImage::Format_RGB32);
}

PictureView::PictureView(BoardWidget& board, QWidget* parent) : QWidget(parent), m_board(board)
{
    setAccessibleName(Tr::tr("Your picture, straightened"));
    connect(&board, &BoardWidget::sceneChanged, this, [this] { update(); });
    connect(&board, &BoardWidget::currentCellChanged, this, [this] { update(); });
}

void PictureView::setPicture(const Pixels& straightened)
{
    m_picture = imageOf(straightened);
    m_scaled = {};
    update();
}

QRect PictureView::gridRect() const
{
    return BoardGeometry(rect()).gridRect().toRect();
}

void PictureView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = m_board.appearance().theme();
    const BoardGeometry geometry(rect());
    if (const QSize size = gridRect().size() * devicePixelRatio(); m_scaled.size() != size) {
        m_scaled = m_picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    QPainter painter(this);
    painter.drawImage(gridRect(), m_scaled);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.boxLine, 2));
    painter.drawRect(gridRect());

    // Each frame has a rim, so that it shows on a picture of any colour, and covers no mark.
    const auto frame = [&](Cell cell, const QColor& colour, qreal width) {
        const QRectF edge = geometry.cellRect(cell).marginsAdded(QMarginsF() + width / 4);
        painter.setPen(QPen(theme.surface, width + 2));
        painter.drawRoundedRect(edge, 3, 3);
        painter.setPen(QPen(colour, width));
        painter.drawRoundedRect(edge, 3, 3);
    };
    const qreal width = std::max(2.0, geometry.cellSize() / 24);
    for (const auto& [cell, role] : m_board.scene().roles) {
        const Swatch& swatch = theme.swatch(role.look);
        frame(cell, role.look == Role::Look::Fault ? swatch.ink : swatch.line, width);
    }
    frame(m_board.currentCell(), theme.accent, 1.5 * width);
}

void PictureView::mousePressEvent(QMouseEvent* event)
{
    if (const std::optional<Candidate> place = BoardGeometry(rect()).placeAt(event->position())) {
        m_board.setCurrentCell(place->cell);
        m_board.setFocus();
    }
}

} // namespace wings
