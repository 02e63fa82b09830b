#pragma once

#include "tutor/progress/statistics.h"
#include "ui/theme/appearance.h"

#include <QWidget>

namespace wings {

/// One figure over the latest days with an answer. Pointing at a day shows its value.
class DayChart : public QWidget {
public:
    enum class Figure { Accuracy, Seconds };

    DayChart(const Appearance& appearance, Figure figure);

    void setDays(const std::map<QDate, Tally>& days);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Day {
        QDate date;
        double value = 0;
    };

    int dayCount() const { return static_cast<int>(m_days.size()); }
    QString textOf(double value) const;
    QRectF plot() const;
    qreal heightOf(double value) const;
    QPointF pointOf(int day) const;

    void paintScale(QPainter& painter) const;
    void paintDates(QPainter& painter) const;
    void paintLine(QPainter& painter) const;
    void paintBars(QPainter& painter) const;
    void paintCallout(QPainter& painter, int day) const;

    const Appearance& m_appearance;
    Figure m_figure;
    std::vector<Day> m_days;
    /// The value at the top of the scale.
    double m_top = 1;
    std::optional<int> m_pointedAt;
};

} // namespace wings
