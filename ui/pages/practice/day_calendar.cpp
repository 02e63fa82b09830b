#include "ui/pages/practice/day_calendar.h"

#include "text/tr.h"
#include "ui/panels/prose_label.h"
#include "ui/theme/style_sheet.h"

#include <QCalendarWidget>
#include <QPainter>
#include <QTableView>
#include <QTextCharFormat>

namespace wings {

/// Qt's calendar brings the locale's week, the keys and the screen reader. Only its look is new.
class DayGrid : public QCalendarWidget {
public:
    explicit DayGrid(const Appearance& appearance) : m_appearance(appearance)
    {
        setNavigationBarVisible(false);
        setDateEditEnabled(false);
        setVerticalHeaderFormat(NoVerticalHeader);
        setHorizontalHeaderFormat(SingleLetterDayNames);
        auto* days = findChild<QTableView*>();
        days->setAccessibleName(Tr::tr("The days played"));
        setAccessibleName(days->accessibleName());
        setLook(*days, "clear");
        restyle();
        connect(&appearance, &Appearance::changed, this, &DayGrid::restyle);
    }

    void setPlayed(const DaysPlayed& played)
    {
        m_played = played;
        updateCells();
    }

    QSize minimumSizeHint() const override { return {m_appearance.scaled(7 * 26), height()}; }
    QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    void paintCell(QPainter* painter, const QRect& cell, QDate day) const override
    {
        const Theme& theme = m_appearance.theme();
        painter->fillRect(cell, theme.surface);
        const auto played = m_played.find(day);
        const bool isFinished = played != m_played.end() && played->second;
        const QPointF centre = QRectF(cell).center();
        const qreal radius = std::min(cell.width(), cell.height()) / 2.0 - 3.5;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (day == selectedDate()) {
            painter->setPen(QPen(theme.accent, isAncestorOf(window()->focusWidget()) ? 2 : 1));
            painter->setBrush(theme.wing.fill);
            painter->drawRoundedRect(QRectF(cell).adjusted(1, 1, -1, -1), 6, 6);
        }
        if (played != m_played.end()) {
            painter->setPen(QPen(theme.success().ink, 1.5));
            painter->setBrush(isFinished ? QBrush(theme.success().ink) : QBrush());
            painter->drawEllipse(centre, radius, radius);
        }
        const QColor& open = day.month() == monthShown() ? theme.text : theme.mutedText;
        const QColor& ink = day > maximumDate() ? theme.outline : open;
        painter->setPen(isFinished ? theme.onAccent : ink);
        painter->setFont(m_appearance.font(metrics::smallText));
        painter->drawText(cell, Qt::AlignCenter, QString::number(day.day()));
        painter->restore();
    }

private:
    void restyle()
    {
        QTextCharFormat names;
        names.setForeground(m_appearance.theme().mutedText);
        names.setBackground(m_appearance.theme().surface);
        setHeaderTextFormat(names);
        for (int weekday = Qt::Monday; weekday <= Qt::Sunday; ++weekday) {
            setWeekdayTextFormat(static_cast<Qt::DayOfWeek>(weekday), names);
        }
        setFixedHeight(m_appearance.scaled(7 * 30));
    }

    const Appearance& m_appearance;
    DaysPlayed m_played;
};

DayCalendar::DayCalendar(const Appearance& appearance)
    : m_grid(new DayGrid(appearance)),
      m_month(new ProseLabel(appearance, TextStyle::Subheading)),
      m_later(new Button(appearance, ButtonStyle::Quiet, say(Tr::tr("Later"))))
{
    auto* earlier = new Button(appearance, ButtonStyle::Quiet, say(Tr::tr("Earlier")));
    auto* header = new QHBoxLayout;
    header->setSpacing(0);
    header->addWidget(m_month, 1, Qt::AlignVCenter);
    header->addWidget(earlier);
    header->addWidget(m_later);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, metrics::gap, 0, 0);
    column->setSpacing(0);
    column->addLayout(header);
    column->addWidget(m_grid);
    setFocusProxy(m_grid);

    connect(earlier, &Button::clicked, m_grid, &QCalendarWidget::showPreviousMonth);
    connect(m_later, &Button::clicked, m_grid, &QCalendarWidget::showNextMonth);
    connect(m_grid, &QCalendarWidget::currentPageChanged, this, &DayCalendar::showMonth);
    connect(m_grid, &QCalendarWidget::selectionChanged, this,
            [this] { emit chosen(m_grid->selectedDate()); });
}

void DayCalendar::present(QDate day, QDate last, const DaysPlayed& played)
{
    const QSignalBlocker quiet(m_grid);
    m_grid->setMaximumDate(last);
    m_grid->setSelectedDate(day);
    m_grid->showSelectedDate();
    m_grid->setPlayed(played);
    showMonth();
}

void DayCalendar::showMonth()
{
    const QDate first(m_grid->yearShown(), m_grid->monthShown(), 1);
    m_month->setUserText(Tr::tr("%1 %2").arg(locale().standaloneMonthName(first.month()),
                                             QString::number(first.year())));
    m_later->setEnabled(first.addMonths(1) <= m_grid->maximumDate());
}

} // namespace wings
