#include "ui/pages/game/play_timer.h"

#include "text/tr.h"
#include "tutor/progress/statistics.h"

#include <QEvent>

namespace wings {

PlayTimer::PlayTimer(const Appearance& appearance, Settings& settings, Clock clock)
    : Button(appearance, ButtonStyle::Quiet), m_settings(settings), m_now(std::move(clock))
{
    setFocusPolicy(Qt::TabFocus);
    m_ticks.setInterval(std::chrono::milliseconds(250));
    connect(&m_ticks, &QTimer::timeout, this, &PlayTimer::showTime);
    connect(this, &Button::clicked, this, [this] {
        m_settings.set(options::hidesTimer, !m_settings.get(options::hidesTimer));
        showTime();
    });
}

void PlayTimer::resume(PlayTime played)
{
    m_clock = PlayClock(played);
    m_isOver = true;
}

void PlayTimer::followGame(PlayTime start, bool isOver)
{
    m_start = start;
    m_isOver = isOver;
    runIfPlaying();
}

PlayTime PlayTimer::played()
{
    m_clock.advanceTo(m_now());
    return m_clock.played();
}

bool PlayTimer::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    // A window that is minimised gets a hide event, but still counts as visible.
    if (type == QEvent::Show || type == QEvent::Hide) {
        m_isInSight = type == QEvent::Show;
        runIfPlaying();
    } else if (type == QEvent::WindowActivate || type == QEvent::WindowDeactivate) {
        runIfPlaying();
    }
    return Button::event(event);
}

void PlayTimer::runIfPlaying()
{
    const bool wasRunning = m_clock.isRunning();
    m_clock.setRunning(!m_isOver && m_isInSight && isActiveWindow(), m_now());
    showTime();
    if (m_clock.isRunning() && !wasRunning) {
        m_ticks.start();
    } else if (!m_clock.isRunning()) {
        m_ticks.stop();
        if (wasRunning) {
            emit paused();
        }
    }
}

void PlayTimer::showTime()
{
    const bool isHidden = m_settings.get(options::hidesTimer);
    const QString time = clockText(played() - m_start);
    const Prose text(isHidden ? Tr::tr("Timer") : time);
    if (text != label()) {
        setLabel(text);
        setToolTip(isHidden ? Tr::tr("Shows your time.") : Tr::tr("Your time. A click hides it."));
        setAccessibleName(isHidden ? Tr::tr("Show the timer") : Tr::tr("Hide the timer"));
    }
}

} // namespace wings
