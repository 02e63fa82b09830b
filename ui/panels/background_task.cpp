#include "ui/panels/background_task.h"

#include <chrono>

namespace wings {

BackgroundTask::BackgroundTask()
{
    m_timer.setInterval(std::chrono::milliseconds(400));
    connect(&m_timer, &QTimer::timeout, this, &BackgroundTask::tick);
}

void BackgroundTask::drop()
{
    m_state->isDropped = true;
    m_timer.stop();
}

KeepGoing BackgroundTask::start()
{
    drop();
    m_state = std::make_shared<State>();
    m_percentTold.reset();
    m_timer.start();
    return [state = m_state](int percent) {
        state->percent = percent;
        return !state->isDropped;
    };
}

void BackgroundTask::tick()
{
    if (!m_percentTold) {
        m_percentTold = 0;
        emit becameSlow();
    } else if (const int percent = m_state->percent; percent != m_percentTold) {
        m_percentTold = percent;
        emit progressed(percent);
    }
}

} // namespace wings
