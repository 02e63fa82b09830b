#pragma once

#include <QApplication>
#include <QFile>
#include <QTextStream>
#include <QTimer>
#include <QWidget>

#include <ctime>

namespace wings {

/// Shows a window, and prints a line once it is first painted. With the argument `linger` it then
/// lets background work end, and prints its peak memory in MB and its CPU time in ms while idle.
class Probe : public QObject {
public:
    static constexpr int settleMilliseconds = 2000;
    static constexpr int idleMilliseconds = 3000;

    int run(QWidget& window)
    {
        window.resize(1280, 820);
        window.installEventFilter(this);
        window.show();
        return QApplication::exec();
    }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::Paint) {
            watched->removeEventFilter(this);
            QTimer::singleShot(0, this, &Probe::reportPaint);
        }
        return false;
    }

private:
    /// 0 where there is no /proc. getrusage would count the memory of the parent too.
    static int peakMegabytes()
    {
        QFile status("/proc/self/status");
        const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
        return text.section("VmHWM:", 1).section("kB", 0, 0).toInt() / 1024;
    }

    void reportPaint() const
    {
        QTextStream(stdout) << "painted\n";
        if (QCoreApplication::arguments().contains("linger")) {
            QTimer::singleShot(settleMilliseconds, this, &Probe::watchIdle);
        } else {
            QCoreApplication::quit();
        }
    }

    void watchIdle() const
    {
        QTimer::singleShot(idleMilliseconds, this, [start = std::clock()] {
            const double idle = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
            QTextStream(stdout) << peakMegabytes() << ' ' << idle << '\n';
            QCoreApplication::quit();
        });
    }
};

} // namespace wings
