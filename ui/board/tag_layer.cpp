#include "ui/board/canvas.h"
#include "ui/theme/appearance.h"

#include <QFontMetricsF>

#include <algorithm>

namespace wings {
namespace {

QFont tagFont(const Canvas& canvas)
{
    return programFont(qRound(std::max(canvas.cells(0.15), std::min(canvas.cells(0.19), 10.0))),
                       QFont::DemiBold);
}

/// Any candidate of the pattern may get a mark. Leaving room for all keeps the tags still.
QList<QRectF> digitRects(const Canvas& canvas)
{
    QList<QRectF> rects;
    const CellSet involved = canvas.scene.involved();
    for (const Cell cell : allCells - canvas.scene.veiled) {
        const qreal height = involved.contains(cell) ? 0.135 : 0.105;
        const QPointF reach(canvas.cells(height - 0.02), canvas.cells(height));
        for (const Digit digit : canvas.scene.position.candidates(cell)) {
            const QPointF centre = canvas.geometry.centre({cell, digit});
            rects << QRectF(centre - reach, centre + reach);
        }
    }
    return rects;
}

/// On the top edge for choice; else in a free row of the cell, where it can label no other.
QList<QRectF> tagPlaces(const Canvas& canvas, Cell cell, QSizeF size)
{
    const QRectF rect = canvas.geometry.cellRect(cell);
    const qreal inset = canvas.cells(0.06);
    const qreal height = size.height();
    QList<qreal> tops{rect.top() + inset, rect.bottom() - inset - height,
                      rect.center().y() - height / 2, rect.top() + inset - height};
    if (cell.row() == 0 || !canvas.scene.roles.contains(Cell::at(cell.row() - 1, cell.column()))) {
        tops.prepend(rect.top() - height / 2);
    }
    QList<QRectF> places;
    for (const qreal y : tops) {
        for (const qreal x : {rect.left() + inset, rect.right() - inset - size.width(),
                              rect.center().x() - size.width() / 2}) {
            places << QRectF(QPointF(x, y), size);
        }
    }
    return places;
}

qreal areaCovered(const QRectF& place, const QList<QRectF>& taken)
{
    qreal area = 0;
    for (const QRectF& other : taken) {
        const QRectF overlap = other & place;
        area += overlap.width() * overlap.height();
    }
    return area;
}

} // namespace

std::vector<Tag> placeTags(const Canvas& canvas)
{
    const QFont font = tagFont(canvas);
    QList<QRectF> taken = digitRects(canvas);
    std::vector<Tag> tags;
    for (const auto& [cell, role] : canvas.scene.roles) {
        const QString text = canvas.wording.plain(role.tag());
        if (text.isEmpty()) {
            continue;
        }
        const QSizeF size(QFontMetricsF(font).horizontalAdvance(text) + 0.8 * font.pixelSize(),
                          1.3 * font.pixelSize());
        const QRectF best =
            std::ranges::min(tagPlaces(canvas, cell, size), {},
                             [&](const QRectF& place) { return areaCovered(place, taken); });
        taken << best;
        tags.push_back({best, text, role.look});
    }
    return tags;
}

void paintTags(const Canvas& canvas, const std::vector<Tag>& tags)
{
    QPainter& painter = canvas.painter;
    painter.setFont(tagFont(canvas));
    for (const auto& [rect, text, look] : tags) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(canvas.theme.swatch(look).ink);
        painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
        painter.setPen(canvas.theme.onAccent);
        painter.drawText(rect.translated(0, -0.04 * rect.height()), Qt::AlignCenter, text);
    }
}

} // namespace wings
