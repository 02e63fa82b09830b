#pragma once

#include "proof/deduction.h"
#include "tutor/scene/stage.h"
#include "ui/board/board_tool.h"
#include "ui/panels/controls.h"

namespace wings {

class BoardWidget;
class ForkView;
class ProseLabel;
class StageBar;

/// The panel that steps through any Stages and drives a board with them: text, fork, stage bar,
/// Back and Next. From play() on it is the board's tool: picking a supposition goes to its case,
/// and picking any other candidate asks why it stays or goes.
class StagePlayer : public QWidget, private BoardTool {
    Q_OBJECT

public:
    struct Script {
        Stages stages;
        /// The wing or chain that they are about, for questions on candidates.
        std::optional<Deduction> wing;
        /// The label of Next on the last stage, which then emits `finished`.
        Prose finishLabel;
        /// The label of a quiet button that emits `closed`, as Escape does. None if empty.
        Prose closeLabel;
    };

    StagePlayer(const Appearance& appearance, BoardWidget& board);

    /// Starts on a stage, and takes the keyboard focus.
    void play(Script script, int index = 0);
    void goTo(int index);
    int index() const { return m_index; }
    const Stages& stages() const { return m_script.stages; }
    const std::optional<Deduction>& wing() const { return m_script.wing; }
    /// The stage on show, which may be the answer to a question on a candidate.
    const Stage& shownStage() const;

    /// Room for the page's own widgets, between the stage's text and the stage bar.
    QVBoxLayout& extras() { return *m_extras; }

signals:
    void stageChanged(int index);
    void finished();
    void closed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool keyPressed(const QKeyEvent& press) override;
    void pointerReleased() override;
    void candidatePicked(Candidate candidate) override;

    void arrange();
    bool isAtEnd() const;
    bool answerKey(const QKeyEvent& press);
    Button& mainButton();
    void next();
    void back();
    void leave();
    bool suppose(Candidate candidate);
    void present();
    void refreshControls();

    const Appearance& m_appearance;
    BoardWidget& m_board;
    Script m_script;
    int m_index = 0;
    /// The answer to a question on a candidate, while it shows in place of the stage.
    std::optional<Stage> m_aside;

    ProseLabel* m_counter;
    Button* m_close;
    ScrollColumn* m_scroll;
    ProseLabel* m_title;
    ProseLabel* m_text;
    ForkView* m_fork;
    ProseLabel* m_invitationTitle;
    ProseLabel* m_invitation;
    QVBoxLayout* m_extras;
    StageBar* m_bar;
    Button* m_back;
    Button* m_next;
};

} // namespace wings
