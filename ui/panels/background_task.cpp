#include "ui/panels/background_task.h"

#include <chrono>

namespace wings {

BackgroundTask::BackgroundTask()
{
    m_slowTimer.setSingleShot(true);
    m_slowTimer.setInterval(std::chrono::milliseconds(400));
    connect(&m_slowTimer, &QTimer::timeout, this, &BackgroundTask::becameSlow);
}

void BackgroundTask::drop()
{
    ++m_ticket;
    m_slowTimer.stop();
}

} // namespace wings
