#pragma once

#include "formats/keep_going.h"
#include "store/database/background.h"

#include <QTimer>
#include <QtConcurrentRun>

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <type_traits>

class QWidget;

namespace wings {

/// Work off the window's thread, of which only the latest matters.
class BackgroundTask : public QObject {
    Q_OBJECT

public:
    BackgroundTask();
    ~BackgroundTask() override { drop(); }

    /// Calls `use` with the result of `work`, unless the task is dropped or run again first.
    /// `work` may outlive the caller, so it must hold copies of what it needs. If it takes a
    /// KeepGoing, that reports its progress, and stops it once it is dropped.
    template <class Work, class Use>
    void run(Work work, Use use)
    {
        const KeepGoing keepGoing = start();
        const auto call = [work = std::move(work), keepGoing] {
            if constexpr (std::is_invocable_v<Work, KeepGoing>) {
                return work(keepGoing);
            } else {
                return work();
            }
        };
        // Work that is dropped while it waits its turn must not hold up what comes after.
        const auto job = [call, state = m_state] {
            return state->isDropped ? std::nullopt : std::make_optional(call());
        };
        whenDone(QtConcurrent::run(job), this,
                 [this, use = std::move(use), state = m_state](const auto& result) {
                     if (!state->isDropped) {
                         drop();
                         use(*result);
                     }
                 });
    }
    void drop();

signals:
    /// It is taking long enough to be noticed.
    void becameSlow();
    /// Comes a few times a second from then on, if the work has got further.
    void progressed(int progress);

private:
    /// Shared with the thread that does the work.
    struct State {
        std::atomic<bool> isDropped = false;
        std::atomic<int> progress = 0;
    };

    KeepGoing start();
    void tick();

    std::shared_ptr<State> m_state = std::make_shared<State>();
    QTimer m_timer;
    /// Nothing until the work has become slow.
    std::optional<int> m_progressTold;
};

/// Does `work` once, just after the widget is next on the screen. It is for what the learner
/// should not have to wait for.
void afterPaint(QWidget& widget, std::function<void()> work);
/// Does `work` whenever the pointer or Tab reaches the button, which is some time before a click.
void beforeClick(QWidget& button, std::function<void()> work);

} // namespace wings
