#include "ui/pages/learn/stars.h"

#include "text/tr.h"
#include "tutor/course/lesson.h"

#include <QPainter>

#include <algorithm>

namespace wings {
namespace {

/// From one star's centre to the next, in heights.
constexpr qreal starPitch = 1.15;

} // namespace

void paintStars(QPainter& painter, const QRectF& row, int earned, const Theme& theme)
{
    constexpr int corners = 10;
    const qreal radius = row.height() / 2;
    QPolygonF star;
    for (int corner = 0; corner < corners; ++corner) {
        star << QLineF::fromPolar(radius * (corner % 2 == 0 ? 0.95 : 0.46),
                                  90 + corner * 360.0 / corners)
                    .p2();
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < course::mostStars; ++index) {
        const bool isEarned = index < earned;
        const qreal offset = (index - (course::mostStars - 1) / 2.0) * starPitch * row.height();
        painter.setPen(QPen(isEarned ? theme.pivot.line : theme.outline, std::max(1.0, radius / 12),
                            Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(isEarned ? QBrush(theme.pivot.line) : Qt::NoBrush);
        painter.drawPolygon(star.translated(row.center() + QPointF(offset, 0)));
    }
    painter.restore();
}

StarRow::StarRow(const Appearance& appearance, int earned)
    : QLabel(QString(earned, u'★').leftJustified(course::mostStars, u'☆')),
      m_appearance(appearance),
      m_earned(earned)
{
    setAccessibleName(Tr::tr("%1 of %2 stars").arg(earned).arg(course::mostStars));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize StarRow::sizeHint() const
{
    const int height = m_appearance.scaled(42);
    return {qRound(course::mostStars * starPitch * height), height};
}

void StarRow::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintStars(painter, rect(), m_earned, m_appearance.theme());
}

} // namespace wings
