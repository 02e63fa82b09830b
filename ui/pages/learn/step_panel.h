#pragma once

#include "tutor/course/lesson_run.h"
#include "ui/panels/controls.h"

class QStackedLayout;

namespace wings {

class BoardWidget;
class ForkView;
class Notice;
class ProseLabel;
class StageBar;
class StagePlayer;

/// Shows a lesson's steps beside a board, and passes what the learner does to the LessonRun.
///
/// Keys, besides the board's own: Ctrl+Enter checks an answer or goes on. So does Enter where it
/// would not pick a cell. Tab or Down reaches the answers of a choice.
class StepPanel : public QWidget {
    Q_OBJECT

public:
    StepPanel(const Appearance& appearance, BoardWidget& board);

    /// Shows the run's step, and takes the keyboard focus.
    void start(course::LessonRun run);
    /// A run must have been started.
    const course::LessonRun& run() const { return m_run.value(); }

signals:
    void stepReached(int index);
    /// The learner goes on from the last step.
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();
    void listen();
    bool takes(course::Task::Input input) const;
    void pickCell(Cell cell);
    void pickCandidate(Candidate candidate);

    void goTo(int index);
    void restartStep();
    void proceed();
    void play(const course::Move& move);
    void showAnswer();
    void explain();

    void present();
    void showBoard();
    void showReply();
    void showChoices();
    void showControls();
    void focusNextAction();

    const Appearance& m_appearance;
    BoardWidget& m_board;
    std::optional<course::LessonRun> m_run;
    /// A click reports its cell and then its candidate. This says that the cell took it.
    bool m_isClickSpent = false;
    std::vector<Prose> m_choiceLabels;

    QStackedLayout* m_views;
    QWidget* m_work;
    /// Made when it is first needed.
    StagePlayer* m_player = nullptr;
    ProseLabel* m_counter;
    Button* m_showMe;
    ScrollColumn* m_scroll;
    ProseLabel* m_title;
    ProseLabel* m_openingText;
    ProseLabel* m_question;
    /// Holds the focus when a choice is set, so that no answer looks chosen or is given by a slip.
    QWidget* m_choiceGroup;
    QVBoxLayout* m_choices;
    Notice* m_notice;
    ProseLabel* m_closingText;
    ForkView* m_fork;
    ProseLabel* m_tip;
    StageBar* m_bar;
    Button* m_back;
    Button* m_next;
};

} // namespace wings
