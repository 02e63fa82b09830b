#pragma once

#include "store/database/database.h"
#include "tutor/review/move_log.h"
#include "ui/panels/controls.h"

#include <QTimer>

namespace wings {

/// The time of play, as a button that hides or shows it. It runs, shown or not, only while its
/// screen is in sight in the active window.
class PlayTimer : public Button {
    Q_OBJECT

public:
    PlayTimer(const Appearance& appearance, Settings& settings, Clock clock);

    /// Goes on from the time that a puzzle has had.
    void resume(PlayTime played);
    /// The time shown counts from `start`, and stands still once the game is over.
    void followGame(PlayTime start, bool isOver);
    PlayTime played();

signals:
    void paused();

protected:
    bool event(QEvent* event) override;

private:
    void runIfPlaying();
    void showTime();

    Settings& m_settings;
    Clock m_now;
    PlayClock m_clock;
    PlayTime m_start{};
    bool m_isOver = true;
    bool m_isInSight = false;
    QTimer m_ticks;
};

} // namespace wings
