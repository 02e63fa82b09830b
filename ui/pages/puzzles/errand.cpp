#include "ui/pages/puzzles/errand.h"

#include <chrono>

namespace wings {

Errand::Errand()
{
    m_patience.setSingleShot(true);
    m_patience.setInterval(std::chrono::milliseconds(400));
    connect(&m_patience, &QTimer::timeout, this, &Errand::dragging);
}

void Errand::drop()
{
    ++m_ticket;
    m_patience.stop();
}

} // namespace wings
