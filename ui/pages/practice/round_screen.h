#pragma once

#include "ui/pages/page.h"
#include "ui/pages/practice/question_feed.h"

class QStackedLayout;

namespace wings {

class BoardScreen;
class Button;
class Notice;
class ProseLabel;
class QuestionPanel;
class StageBar;
class SummaryPanel;

/// Plays a Round: its questions one by one, then its summary and the replays.
class RoundScreen : public QWidget {
    Q_OBJECT

public:
    explicit RoundScreen(const Context& context);

    /// Makes the first question of a round that may come next, so that it can start at once.
    void expect(const RoundChoice& choice);
    /// Says so if this ends a round that had answers.
    void start(RoundChoice choice);

signals:
    /// The learner has had enough of these rounds.
    void left();
    /// The puzzles chosen hold no question at all.
    void foundNothing();

private:
    enum class Phase { Waiting, Asking, Summary, Replaying };

    void listen();
    void prepareNext();
    void askNext();
    void runOut();
    void goOn();
    void end();
    void replay(int index);
    void showSummary();
    void enter(Phase phase);
    void showHeading();
    Prose finishLabel() const;

    Store& m_store;
    Random m_random;
    std::optional<Round> m_round;
    QuestionFeed m_feed{this};
    Phase m_phase = Phase::Waiting;
    /// The question on show.
    int m_index = 0;

    BoardScreen* m_screen;
    StageBar* m_bar;
    Notice* m_notice;
    Button* m_end;
    QStackedLayout* m_panels;
    ProseLabel* m_waiting;
    QuestionPanel* m_question;
    SummaryPanel* m_summary;
};

} // namespace wings
