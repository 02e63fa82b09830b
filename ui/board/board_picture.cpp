#include "ui/board/board_picture.h"

#include "ui/board/legend.h"

#include <QFontMetrics>
#include <QPainter>

namespace wings {

QImage pictureOf(const Stage& stage, const Wording& wording)
{
    constexpr int side = 800;
    constexpr int edge = 16;
    constexpr int legendHeight = 36;
    const Theme& theme = Theme::light();
    const BoardGeometry geometry(QRectF(0, 0, side, side).adjusted(0, edge, -edge, 0));
    const QRect grid = geometry.gridRect().toRect();
    const QRect legend(grid.left(), side, grid.width(), legendHeight);

    const std::array<std::pair<QFont, QString>, 2> passages{
        {{programFont(24, QFont::Bold), wording.plain(stage.title)},
         {programFont(19), wording.plain(stage.text).replace("\n\n", "\n")}}};
    std::array<QRect, 2> places;
    int bottom = legend.bottom() + edge;
    for (std::size_t index = 0; index < passages.size(); ++index) {
        const auto& [font, text] = passages[index];
        if (!text.isEmpty()) {
            places[index] = QFontMetrics(font).boundingRect(
                QRect(grid.left(), bottom, grid.width(), 0), Qt::TextWordWrap, text);
            places[index].setWidth(grid.width());
            bottom = places[index].bottom() + edge;
        }
    }

    QImage picture(side, bottom, QImage::Format_RGB32);
    picture.fill(theme.surface);
    QPainter painter(&picture);
    paintBoard(painter, geometry, stage.scene, theme, wording);
    paintLegend(painter, legend, stage.scene, theme, wording, 17);
    painter.setPen(theme.text);
    for (std::size_t index = 0; index < passages.size(); ++index) {
        painter.setFont(passages[index].first);
        painter.drawText(places[index], Qt::TextWordWrap, passages[index].second);
    }
    return picture;
}

} // namespace wings
