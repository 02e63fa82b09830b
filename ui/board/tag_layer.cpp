#include "ui/board/canvas.h"
#include "ui/theme/appearance.h"

#include <QFontMetricsF>

#include <algorithm>
#include <cmath>

namespace wings {
namespace {

QFont tagFont(const Canvas& canvas)
{
    return programFont(qRound(std::max(canvas.cells(0.15), std::min(canvas.cells(0.19), 10.0))),
                       QFont::DemiBold);
}

/// Whether a candidate is drawn just above a tag on this cell's top line, and just below it.
std::pair<bool, bool> neighboursOfTag(const Canvas& canvas, Cell cell, qreal width)
{
    const auto isInWay = [&](Cell each, int keypadRow) {
        return !canvas.scene.veiled.contains(each) &&
               std::ranges::any_of(canvas.scene.position.candidates(each), [&](Digit digit) {
                   const qreal aside = canvas.geometry.centre({each, digit}).x() -
                                       canvas.geometry.cellRect(each).center().x();
                   return digit.index() / 3 == keypadRow && std::abs(aside) < width / 2;
               });
    };
    return {cell.row() > 0 && isInWay(Cell::at(cell.row() - 1, cell.column()), 2),
            isInWay(cell, 0)};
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
        // On the line above the cell, which passes between two rows of candidates. On a small board
        // that gap is too narrow for a ringed one, so the tag leans to the side that is free.
        const auto [isAbove, isBelow] = neighboursOfTag(canvas, cell, size.width());
        const qreal lean = isAbove == isBelow ? 0 : size.height() / 2 - canvas.cells(0.06);
        const QRectF rect = canvas.geometry.cellRect(cell);
        const QPointF corner(rect.center().x() - size.width() / 2,
                             rect.top() - size.height() / 2 + (isAbove ? lean : -lean));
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
