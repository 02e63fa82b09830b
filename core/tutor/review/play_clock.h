#pragma once

#include "tutor/review/move_log.h"

#include <QDateTime>

namespace wings {

/// The time of play. While it runs it must be told the time of day every few seconds.
class PlayClock {
public:
    explicit PlayClock(PlayTime played = {}) : m_played(played) {}

    PlayTime played() const { return m_played; }
    bool isRunning() const { return m_lastTold.isValid(); }

    void advanceTo(const QDateTime& now);
    void setRunning(bool runs, const QDateTime& now);

private:
    PlayTime m_played;
    QDateTime m_lastTold;
};

} // namespace wings
