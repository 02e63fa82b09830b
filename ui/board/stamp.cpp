#include "ui/board/stamp.h"

#include <QPaintEngine>
#include <QPixmapCache>

namespace wings {
namespace {

QRect pixelsOf(const Stamp& stamp, qreal scale)
{
    return QTransform::fromScale(scale, scale).mapRect(stamp.bounds).toAlignedRect();
}

QPixmap pixmapOf(const Stamp& stamp, qreal scale)
{
    const QString key = stamp.name + '@' + QString::number(scale);
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap)) {
        return pixmap;
    }
    const QRect pixels = pixelsOf(stamp, scale);
    pixmap = QPixmap(pixels.size().expandedTo({1, 1}));
    pixmap.setDevicePixelRatio(scale);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-QPointF(pixels.topLeft()) / scale);
    stamp.draw(painter);
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

} // namespace

void Stamp::press(QPainter& painter, QPointF place) const
{
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        painter.save();
        painter.translate(place);
        draw(painter);
        painter.restore();
        return;
    }
    const QTransform toPixels = painter.deviceTransform();
    const qreal scale = toPixels.m11();
    const QPointF corner = toPixels.map(place).toPoint() + pixelsOf(*this, scale).topLeft();
    painter.drawPixmap(toPixels.inverted().map(corner), pixmapOf(*this, scale));
}

} // namespace wings
