#pragma once

#include "store/history/course_progress.h"
#include "tutor/progress/scheduler.h"
#include "tutor/progress/statistics.h"
#include "ui/panels/controls.h"
#include "ui/panels/prose_label.h"

namespace wings {

class DayChart;
class MasteryGrid;

/// The cards of the Progress page. They stand side by side where there is room.
class Dashboard : public ScrollColumn {
    Q_OBJECT

public:
    explicit Dashboard(const Appearance& appearance);

    void showLessons(const QHash<QString, LessonProgress>& lessons);
    void present(const Learner& learner, const Statistics& statistics, QDate today);

signals:
    void practiceRequested(const wings::PlanLimits& limits);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// A row that becomes a column when the dashboard is narrower than `width`.
    struct Row {
        QBoxLayout* layout;
        int width;
    };

    QBoxLayout& addRow(int width);
    void reflow();
    ProseLabel* addFigure(QBoxLayout& row, const QString& caption);
    QVBoxLayout& addCard(QBoxLayout& row, int stretch, const QString& title,
                         const QString& caption);
    void addChart(QBoxLayout& row, DayChart* chart, const QString& title, const QString& caption);
    void listMistakes(const std::vector<MistakeCount>& mistakes);
    QWidget* makeMistakeRow(const MistakeCount& mistake);

    const Appearance& m_appearance;
    std::vector<Row> m_rows;
    ProseLabel* m_lessons;
    ProseLabel* m_stars;
    ProseLabel* m_finds;
    ProseLabel* m_played;
    ProseLabel* m_quickest;
    ProseLabel* m_answers;
    MasteryGrid* m_mastery;
    QVBoxLayout* m_mistakes;
    DayChart* m_accuracyChart;
    DayChart* m_timeChart;
};

} // namespace wings
