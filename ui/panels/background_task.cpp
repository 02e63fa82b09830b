#include "ui/panels/background_task.h"

#include <QFocusEvent>
#include <QTimer>
#include <QWidget>

#include <chrono>

namespace wings {
namespace {

class PaintWatcher : public QObject {
public:
    PaintWatcher(QWidget& widget, std::function<void()> work)
        : QObject(&widget), m_work(std::move(work))
    {
        widget.installEventFilter(this);
    }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::Paint) {
            watched->removeEventFilter(this);
            QTimer::singleShot(0, watched, std::move(m_work));
            deleteLater();
        }
        return false;
    }

private:
    std::function<void()> m_work;
};

class ApproachWatcher : public QObject {
public:
    ApproachWatcher(QWidget& button, std::function<void()> work)
        : QObject(&button), m_work(std::move(work))
    {
        button.installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const auto* focus = dynamic_cast<QFocusEvent*>(event);
        const bool isTabbedTo =
            focus != nullptr && focus->gotFocus() &&
            (focus->reason() == Qt::TabFocusReason || focus->reason() == Qt::BacktabFocusReason);
        if (isTabbedTo || event->type() == QEvent::Enter) {
            QTimer::singleShot(0, this, m_work);
        }
        return false;
    }

private:
    std::function<void()> m_work;
};

} // namespace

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
    m_progressTold.reset();
    m_timer.start();
    return [state = m_state](int progress) {
        state->progress = progress;
        return !state->isDropped;
    };
}

void BackgroundTask::tick()
{
    if (!m_progressTold) {
        m_progressTold = 0;
        emit becameSlow();
    } else if (const int progress = m_state->progress; progress != m_progressTold) {
        m_progressTold = progress;
        emit progressed(progress);
    }
}

void afterPaint(QWidget& widget, std::function<void()> work)
{
    new PaintWatcher(widget, std::move(work));
}

void beforeClick(QWidget& button, std::function<void()> work)
{
    new ApproachWatcher(button, std::move(work));
}

} // namespace wings
