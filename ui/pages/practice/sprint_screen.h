#pragma once

#include "store/open_round.h"
#include "ui/pages/page.h"
#include "ui/pages/practice/finds_screen.h"
#include "ui/pages/question_feed.h"

#include <QTimer>

namespace wings {

class SprintPanel;
class WingChooser;

/// A sprint from the choice of wing to its summary. Its clock runs only while its board is in
/// sight, in the active window.
class SprintScreen : public FindsScreen, private BoardTool {
    Q_OBJECT

public:
    explicit SprintScreen(const Context& context);

    /// Shows the sprint that was left, or else the choice of a new one.
    void open();
    /// None until one is started.
    const std::optional<Round>& sprint() const { return m_open.round(); }

signals:
    void left();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class View { Choosing, Running, Paused, Over };

    void pointerPressed(const QMouseEvent& press, std::optional<Candidate> place) override;
    void pointerReleased() override { m_isDoubleClick = false; }
    void cellPicked(Cell cell) override { play(cell); }
    void candidatePicked(Candidate candidate) override { play(candidate); }
    void digitTyped(Candidate typed, const QKeyEvent& press) override;

    void pressMain();
    void pressOther();
    void begin(Round round);
    void play(const Move& move);
    void skip();
    void pause();
    void stop();
    void tick();

    /// Asks the next board if it is due, and shows the sprint as it then stands.
    void follow();
    void setView(View view);
    void showChoice();
    void showBoard();
    void showPause();
    void showEnd();

    Context m_context;
    Random m_random;
    OpenRound m_open;
    QuestionFeed m_feed{this};
    QTimer m_ticks;
    View m_view = View::Choosing;
    /// From before this sprint.
    int m_best = 0;
    bool m_isDoubleClick = false;
    WingChooser* m_wing;
    SprintPanel* m_running;
};

} // namespace wings
