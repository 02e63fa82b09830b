#include "ui/pages/progress/day_chart.h"

#include "text/tr.h"

#include <QLocale>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace wings {
namespace {

constexpr int mostDays = 30;
constexpr int scaleSteps = 4;

QString shortDate(QDate date)
{
    return QLocale().toString(date, Tr::tr("d MMM"));
}

/// The least top that holds `seconds` and puts every line of the scale on a round number.
double roundTop(double seconds)
{
    for (const double step : {1, 2, 5, 10, 15, 20, 30, 45, 60}) {
        if (step * scaleSteps >= seconds) {
            return step * scaleSteps;
        }
    }
    return std::ceil(seconds / 100) * 100;
}

QColor faded(QColor colour, float opacity)
{
    colour.setAlphaF(opacity);
    return colour;
}

} // namespace

DayChart::DayChart(const Appearance& appearance, Figure figure)
    : m_appearance(appearance), m_figure(figure)
{
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&appearance, &Appearance::changed, this, [this] {
        updateGeometry();
        update();
    });
}

void DayChart::setDays(const std::map<QDate, Tally>& days)
{
    m_days.clear();
    m_pointedAt.reset();
    QStringList spoken;
    double highest = 0;
    const auto shown = std::min<std::ptrdiff_t>(std::ssize(days), mostDays);
    for (auto day = std::prev(days.end(), shown); day != days.end(); ++day) {
        const double value =
            m_figure == Figure::Accuracy ? day->second.accuracy() : day->second.meanSeconds();
        m_days.push_back({day->first, value});
        highest = std::max(highest, value);
        spoken.prepend(shortDate(day->first) + ": " + textOf(value));
    }
    m_top = m_figure == Figure::Accuracy ? 1 : roundTop(highest);
    setAccessibleDescription(spoken.join("; "));
    update();
}

QSize DayChart::sizeHint() const
{
    return {m_appearance.scaled(200), m_appearance.scaled(150)};
}

void DayChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(m_appearance.font(12));
    paintScale(painter);
    if (m_days.empty()) {
        return;
    }
    paintDates(painter);
    if (m_figure == Figure::Accuracy) {
        paintLine(painter);
    } else {
        paintBars(painter);
    }
    paintCallout(painter, m_pointedAt.value_or(dayCount() - 1));
}

void DayChart::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_days.empty()) {
        const qreal share = (event->position().x() - plot().left()) / plot().width();
        m_pointedAt = std::clamp(static_cast<int>(share * dayCount()), 0, dayCount() - 1);
        update();
    }
}

void DayChart::leaveEvent(QEvent* /*event*/)
{
    m_pointedAt.reset();
    update();
}

QString DayChart::textOf(double value) const
{
    return m_figure == Figure::Accuracy ? Tr::tr("%1%").arg(qRound(value * 100))
                                        : Tr::tr("%1 s").arg(qRound(value));
}

QRectF DayChart::plot() const
{
    return rect().adjusted(m_appearance.scaled(42), m_appearance.scaled(28), 0,
                           -m_appearance.scaled(22));
}

qreal DayChart::heightOf(double value) const
{
    return plot().bottom() - plot().height() * value / m_top;
}

QPointF DayChart::pointOf(int day) const
{
    return {plot().left() + plot().width() * (day + 0.5) / dayCount(), heightOf(m_days[day].value)};
}

void DayChart::paintScale(QPainter& painter) const
{
    const qreal line = painter.fontMetrics().height();
    for (int step = 0; step <= scaleSteps; ++step) {
        const double value = m_top * step / scaleSteps;
        const qreal y = std::floor(heightOf(value)) + 0.5;
        painter.setPen(m_appearance.theme().border);
        painter.drawLine(QPointF(plot().left(), y), QPointF(plot().right(), y));
        painter.setPen(m_appearance.theme().mutedText);
        painter.drawText(QRectF(0, y - line / 2, plot().left() - metrics::gap, line),
                         Qt::AlignRight | Qt::AlignVCenter, textOf(value));
    }
}

void DayChart::paintDates(QPainter& painter) const
{
    const qreal room = m_appearance.scaled(68);
    const int stride = std::max(1, qCeil(room * dayCount() / plot().width()));
    painter.setPen(m_appearance.theme().mutedText);
    for (int day = dayCount() - 1; day >= 0; day -= stride) {
        const QString text = shortDate(m_days[day].date);
        const qreal span = painter.fontMetrics().horizontalAdvance(text);
        const qreal left = std::min(pointOf(day).x() - span / 2, width() - span - 1);
        painter.drawText(QPointF(left, height() - painter.fontMetrics().descent() - 1), text);
    }
}

void DayChart::paintLine(QPainter& painter) const
{
    const Theme& theme = m_appearance.theme();
    QPolygonF line;
    for (int day = 0; day < dayCount(); ++day) {
        line.append(pointOf(day));
    }
    QPolygonF area = line;
    area << QPointF(line.last().x(), plot().bottom()) << QPointF(line.first().x(), plot().bottom());
    QLinearGradient wash(plot().topLeft(), plot().bottomLeft());
    wash.setStops({{0, faded(theme.accent, 0.22F)}, {1, faded(theme.accent, 0.02F)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(wash);
    painter.drawPolygon(area);

    painter.setPen(QPen(theme.accent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    const qreal radius = m_appearance.scaled(3);
    for (int day = 0; day < dayCount(); ++day) {
        painter.setBrush(day == m_pointedAt.value_or(dayCount() - 1) ? theme.accent
                                                                     : theme.surface);
        painter.drawEllipse(line[day], radius, radius);
    }
}

void DayChart::paintBars(QPainter& painter) const
{
    const QColor accent = m_appearance.theme().accent;
    const qreal span = std::min<qreal>(plot().width() / dayCount() * 0.62, m_appearance.scaled(32));
    painter.setPen(Qt::NoPen);
    for (int day = 0; day < dayCount(); ++day) {
        const QPointF top = pointOf(day);
        painter.setBrush(day == m_pointedAt.value_or(dayCount() - 1) ? accent
                                                                     : faded(accent, 0.45F));
        painter.drawRoundedRect(
            QRectF(top.x() - span / 2, top.y(), span, plot().bottom() - top.y()), 3, 3);
    }
}

void DayChart::paintCallout(QPainter& painter, int day) const
{
    const QString value = textOf(m_days[day].value);
    const QString text = m_pointedAt ? shortDate(m_days[day].date) + ": " + value : value;
    painter.setFont(m_appearance.font(12, QFont::DemiBold));
    const qreal tall = m_appearance.scaled(20);
    const qreal wide = painter.fontMetrics().horizontalAdvance(text) + tall * 0.7;
    const QPointF point = pointOf(day);
    const QRectF pill(std::min(point.x() - wide / 2, width() - wide), point.y() - tall * 1.35, wide,
                      tall);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_appearance.theme().accent);
    painter.drawRoundedRect(pill, tall / 2, tall / 2);
    painter.setPen(m_appearance.theme().onAccent);
    painter.drawText(pill, Qt::AlignCenter, text);
}

} // namespace wings
