#include "ui/board/canvas.h"
#include "ui/theme/appearance.h"

#include <QFontMetricsF>

#include <algorithm>
#include <map>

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

    std::map<Cell, Tag> byCell;
    for (const auto& [cell, role] : canvas.scene.roles) {
        byCell[cell] = {{}, canvas.wording.plain(role.tag()), canvas.theme.swatch(role.look).ink};
    }
    std::map<Cell, QStringList> numbers;
    for (const auto& [cell, label, tone, recedes] : canvas.scene.numbers) {
        byCell[cell] = {{},
                        (numbers[cell] << canvas.wording.plain(label)).join(", "),
                        canvas.theme.swatch(tone).ink,
                        recedes};
    }
    std::vector<Tag> tags;
    for (auto& [cell, tag] : byCell) {
        const QSizeF size(QFontMetricsF(font).horizontalAdvance(tag.text) + 0.8 * font.pixelSize(),
                          1.2 * font.pixelSize());
        // On the line above the cell, which passes between two rows of candidates.
        const QRectF rect = canvas.geometry.cellRect(cell);
        tag.rect = {{rect.center().x() - size.width() / 2, rect.top() - size.height() / 2}, size};
        if (!tag.text.isEmpty()) {
            tags.push_back(tag);
        }
    }
    return tags;
}

void paintTags(const Canvas& canvas, const std::vector<Tag>& tags)
{
    QPainter& painter = canvas.painter;
    painter.setFont(tagFont(canvas));
    for (const auto& [rect, text, colour, recedes] : tags) {
        painter.setOpacity(recedes ? recededOpacity : 1);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
        painter.setPen(canvas.theme.onAccent);
        painter.drawText(rect.translated(0, -0.04 * rect.height()), Qt::AlignCenter, text);
    }
    painter.setOpacity(1);
}

} // namespace wings
