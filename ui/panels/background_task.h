#pragma once

#include "store/when_done.h"

#include <QTimer>
#include <QtConcurrentRun>

namespace wings {

/// Work off the window's thread, of which only the latest matters.
class BackgroundTask : public QObject {
    Q_OBJECT

public:
    BackgroundTask();

    /// Calls `use` with the result of `work`, unless the task is dropped or run again first.
    /// `work` may outlive the caller, so it must hold copies of what it needs.
    template <class Work, class Use>
    void run(Work work, Use use)
    {
        drop();
        m_slowTimer.start();
        whenDone(QtConcurrent::run(std::move(work)), this,
                 [this, use = std::move(use), ticket = m_ticket](const auto& result) {
                     if (ticket == m_ticket) {
                         drop();
                         use(result);
                     }
                 });
    }
    void drop();

signals:
    /// It is taking long enough to be noticed.
    void becameSlow();

private:
    int m_ticket = 0;
    QTimer m_slowTimer;
};

} // namespace wings
