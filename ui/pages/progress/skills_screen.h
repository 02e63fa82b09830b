#pragma once

#include "tutor/progress/skill.h"
#include "ui/pages/page.h"
#include "ui/pages/plain_screen.h"

#include <map>
#include <vector>

namespace wings {

class DayChart;
class Notice;
class ProseLabel;
class SkillButton;

/// All the figures of Progress: the totals, every skill and every day, with export and reset.
class SkillsScreen : public FormScreen {
    Q_OBJECT

public:
    explicit SkillsScreen(const Context& context);

    /// Shows what the store now holds.
    void refresh();

signals:
    void skillChosen(wings::Skill skill);
    void left();

private:
    ProseLabel* addFigure(QBoxLayout& row, const QString& caption);
    Card* makeCard(const QString& title, const QString& caption);
    /// A row for each wing, and a column for each kind of question.
    QLayout* makeTable();
    void showTotals();
    void showTable();
    void chooseExport();
    void askToReset();

    Store& m_store;
    Button* m_export;
    Button* m_reset;
    Notice* m_notice;
    ProseLabel* m_finds = nullptr;
    ProseLabel* m_played = nullptr;
    ProseLabel* m_quickest = nullptr;
    ProseLabel* m_answers;
    std::map<Technique, std::vector<QWidget*>> m_rows;
    std::map<Skill, SkillButton*> m_tiles;
    DayChart* m_accuracyChart;
    DayChart* m_timeChart;
};

} // namespace wings
