#include "ui/panels/after_paint.h"

#include <QEvent>
#include <QTimer>
#include <QWidget>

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

} // namespace

void afterPaint(QWidget& widget, std::function<void()> work)
{
    new PaintWatcher(widget, std::move(work));
}

} // namespace wings
