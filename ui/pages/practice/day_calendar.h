#pragma once

#include "tutor/quiz/daily.h"
#include "ui/panels/controls.h"

namespace wings {

class DayGrid;
class ProseLabel;

/// A month at a time, with a disc on each day that has been played and a ring on each that has been
/// begun.
class DayCalendar : public QWidget {
    Q_OBJECT

public:
    explicit DayCalendar(const Appearance& appearance);

    /// No day after `last` can be chosen.
    void present(QDate day, QDate last, const DaysPlayed& played);

signals:
    /// By the learner, and not by present().
    void chosen(QDate day);

private:
    void showMonth();

    DayGrid* m_grid;
    ProseLabel* m_month;
    Button* m_later;
};

} // namespace wings
