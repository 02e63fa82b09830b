#pragma once

#include "tutor/quiz/exercise.h"
#include "ui/panels/controls.h"

class QStackedLayout;

namespace wings {

class BoardWidget;
class CallChooser;
class Notice;
class ProseLabel;
class StagePlayer;
class Store;

/// Asks one question and takes its answer, with hints, a verdict, and "try again" and "see why".
/// Each answer is in the store before its verdict shows. While the panel is visible it drives the
/// board and answers its picks, so a page ignores the board's signals meanwhile.
///
/// Keys, besides the board's own: H takes a hint, and Ctrl+Enter checks the answer. So does Enter
/// where it would not pick a cell.
class QuestionPanel : public QWidget {
    Q_OBJECT

public:
    QuestionPanel(const Appearance& appearance, Store& store, BoardWidget& board,
                  AttemptSource source);

    /// Shows the question, and takes the keyboard focus. `finishLabel` is for the button that
    /// goes on after an answer.
    void ask(Exercise exercise, const Prose& finishLabel);
    void setFinishLabel(const Prose& label);
    /// A question must have been asked.
    const Exercise& exercise() const { return m_exercise.value(); }

signals:
    void answered(const wings::Attempt& attempt);
    /// The learner goes on, after a right answer or a wrong one.
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void arrange();
    void listen();
    bool isAsking() const;
    bool answerKey(const QKeyEvent& key, bool isOnBoard);

    void replyToTyping(Candidate typed);
    void takeHint();
    void check();
    void tryAgain();
    void explain();
    void leaveExplanation();

    void present();
    void showAnswer();
    void showVerdict(const Verdict& verdict);
    void showButtons();
    void focusNextAction();
    std::chrono::milliseconds timeTaken() const;

    Store& m_store;
    BoardWidget& m_board;
    AttemptSource m_source;
    std::optional<Exercise> m_exercise;
    /// Time spent on another page does not count as time to answer.
    QDateTime m_shownAt;
    std::chrono::milliseconds m_timeBefore{0};

    QStackedLayout* m_views;
    QWidget* m_work;
    StagePlayer* m_player;
    ScrollColumn* m_scroll;
    ProseLabel* m_title;
    ProseLabel* m_text;
    CallChooser* m_calls;
    ProseLabel* m_howTo;
    ProseLabel* m_answer;
    Notice* m_notice;
    Button* m_hint;
    Button* m_check;
    Button* m_why;
    Button* m_again;
    Button* m_finish;
};

} // namespace wings
