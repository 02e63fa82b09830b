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

} // namespace

std::vector<Tag> placeTags(const Canvas& canvas)
{
    const QFont font = tagFont(canvas);

    std::vector<Tag> tags;
    for (const auto& [cell, role] : canvas.scene.roles) {
        const QString text = canvas.wording.plain(role.tag());
        if (text.isEmpty()) {
            continue;
        }
        const QSizeF size(QFontMetricsF(font).horizontalAdvance(text) + 0.8 * font.pixelSize(),
                          1.2 * font.pixelSize());
        // On the line above the cell, which passes between two rows of candidates.
        const QRectF rect = canvas.geometry.cellRect(cell);
        const QPointF corner(rect.center().x() - size.width() / 2, rect.top() - size.height() / 2);
        tags.push_back({{corner, size}, text, role.look, role.recedes});
    }
    return tags;
}

void paintTags(const Canvas& canvas, const std::vector<Tag>& tags)
{
    QPainter& painter = canvas.painter;
    painter.setFont(tagFont(canvas));
    for (const auto& [rect, text, look, recedes] : tags) {
        const Theme& theme = canvas.theme;
        painter.setPen(Qt::NoPen);
        painter.setBrush(recedes ? theme.window : theme.swatch(look).ink);
        painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
        painter.setPen(recedes ? theme.mutedText : theme.onAccent);
        painter.drawText(rect.translated(0, -0.04 * rect.height()), Qt::AlignCenter, text);
    }
}

} // namespace wings
