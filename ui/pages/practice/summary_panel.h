#pragma once

#include "tutor/quiz/round.h"
#include "ui/panels/controls.h"

namespace wings {

class ProseLabel;
class StageBar;

/// How a round went, with a button for each miss that asks it again.
class SummaryPanel : public QWidget {
    Q_OBJECT

public:
    explicit SummaryPanel(const Appearance& appearance);

    /// Takes the keyboard focus.
    void summarise(const Round& round, const Prose& goal);

signals:
    void replayChosen(int index);
    void anotherRoundChosen();
    void left();

private:
    Button* addMiss(int index, const Round::Entry& entry);

    const Appearance& m_appearance;
    ProseLabel* m_score;
    ProseLabel* m_remark;
    QVBoxLayout* m_misses;
    StageBar* m_bar;
    Button* m_another;
    Button* m_leave;
};

} // namespace wings
