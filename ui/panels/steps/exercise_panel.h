#pragma once

#include "tutor/exercise/exercise.h"
#include "ui/board/board_tool.h"
#include "ui/panels/controls.h"
#include "ui/panels/steps/step_frame.h"

class QStackedLayout;

namespace wings {

class BoardWidget;
class ForkView;
class Notice;
class OptionGroup;
class ProseLabel;
class StagePlayer;

/// Shows any Exercise beside a board, and passes on what the learner does. It is the board's tool
/// from ask() until it is finished.
class ExercisePanel : public QWidget, private BoardTool {
    Q_OBJECT

public:
    /// Where the exercise stands among others, and the ways out of it.
    struct Frame {
        Prose counter;
        std::vector<StageBar::Segment> segments;
        /// No such button if empty.
        Prose backLabel;
        bool canGoBack = true;
        Prose nextLabel;
        /// Whether a miss may be left as it is. Trying again comes first all the same.
        bool goesOnAfterAMiss = false;
    };

    ExercisePanel(const Appearance& appearance, BoardWidget& board);

    /// Shows it, and takes the keyboard focus.
    void ask(std::shared_ptr<Exercise> exercise, Frame frame);
    void setFrame(Frame frame);
    /// One must have been asked.
    const Exercise& exercise() const { return *m_exercise; }
    void submit() { play(Submit{}); }

signals:
    /// A whole answer was given. Its verdict shows only after this.
    void judged(wings::Verdict verdict);
    /// A move has finished the exercise.
    void done();
    void wentBack();
    void finished();

protected:
    StageBar& bar() { return *m_bar; }
    Notice& notice() { return *m_notice; }
    /// Puts a widget under all else that scrolls.
    void addFooter(QWidget* footer) { m_scroll->column().addWidget(footer); }
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool keyPressed(const QKeyEvent& press) override;
    void cellPicked(Cell cell) override { play(cell); }
    void candidatePicked(Candidate candidate) override { play(candidate); }
    void digitTyped(Candidate typed, const QKeyEvent& press) override;
    void placeRightClicked(Candidate place) override { play(place); }
    void cellDragged(Cell from, Cell to) override;
    void aidsSwitched(const Aids& aids) override;

    void arrange();
    void listen();
    /// False before the first exercise, and while an explanation shows in its place.
    bool isAsking() const;
    bool takes(Task::Input input) const;
    bool answerKey(const QKeyEvent& press);

    void play(const Move& move);
    void proceed();
    void finish();
    void takeHint();
    void explain(Stages stages, const std::optional<Deduction>& wing);

    void present();
    void showBoard();
    void showReply();
    void showOptions();
    void showButtons();
    void focusNextAction();

    const Appearance& m_appearance;
    BoardWidget& m_board;
    std::shared_ptr<Exercise> m_exercise;
    Frame m_frame;
    bool m_hasJustChecked = false;

    QStackedLayout* m_views;
    QWidget* m_work = new QWidget;
    /// Made when it is first needed.
    StagePlayer* m_player = nullptr;
    ProseLabel* m_counter;
    Button* m_hint;
    ScrollColumn* m_scroll = new ScrollColumn;
    Notice* m_credit;
    ProseLabel* m_title;
    ProseLabel* m_text;
    ProseLabel* m_question;
    OptionGroup* m_options;
    ProseLabel* m_answer;
    Notice* m_notice;
    ProseLabel* m_closingText;
    ForkView* m_fork;
    ProseLabel* m_tip;
    /// The lesser way on from a verdict: past a miss, or back to a right answer that can be
    /// changed.
    Button* m_otherWay;
    Button* m_why;
    StageBar* m_bar;
    Button* m_back;
    Button* m_next;
};

} // namespace wings
