#pragma once

#include "ui/pages/board_screen.h"
#include "ui/pages/round_panel.h"

namespace wings {

class SummaryPanel;

/// A round of Practice: its questions one by one, then its summary and the replays.
class RoundScreen : public BoardScreen {
    Q_OBJECT

public:
    explicit RoundScreen(const Context& context);

    void expect(const RoundChoice& choice) { m_questions->expect(choice); }
    /// Says so if this ends a round that had answers.
    void start(RoundChoice choice);
    /// Goes on with the round that was left, if there is one.
    bool resume();
    bool isUnderWay() const
    {
        return m_questions->round() && round().phase() <= Round::Phase::Asking;
    }

signals:
    /// The learner has had enough of these rounds.
    void left();
    /// The puzzles chosen hold no question at all.
    void foundNothing();

private:
    const Round& round() const { return m_questions->round().value(); }
    void followRound();
    void showSummary();
    /// A button for each asks it again. The first that is not yet put right takes the focus.
    void listMisses();

    Store& m_store;
    Notice* m_notice;
    Button* m_end;
    QStackedLayout* m_panels;
    RoundPanel* m_questions;
    SummaryPanel* m_summary;
    StageBar* m_bar;
};

} // namespace wings
