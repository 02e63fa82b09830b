// Linked into a program, this reports on its start without a change to its main().

#include <QCoreApplication>
#include <QFile>
#include <QTextStream>
#include <QTimer>

#include <ctime>

namespace wings {
namespace {

constexpr int settleMilliseconds = 2000;
constexpr int idleMilliseconds = 3000;

/// getrusage would count the memory of the parent too.
int peakMegabytes()
{
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.section("VmHWM:", 1).section("kB", 0, 0).toInt() / 1024;
}

void watchIdle()
{
    QTimer::singleShot(idleMilliseconds, [start = std::clock()] {
        const double idle = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        QTextStream(stdout) << peakMegabytes() << ' ' << idle << '\n';
        QCoreApplication::quit();
    });
}

void finish()
{
    if (qEnvironmentVariableIsSet("WINGS_PROBE_LINGERS")) {
        QTimer::singleShot(settleMilliseconds, watchIdle);
    } else {
        QCoreApplication::quit();
    }
}

/// Prints a line once a widget of the class in WINGS_PROBE_AWAITS is on the screen. If it lingers,
/// it then lets background work end, and prints its peak memory in MB and its idle CPU time in ms.
class Probe : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::Paint && watched->inherits(m_awaited.constData())) {
            QCoreApplication::instance()->removeEventFilter(this);
            QTimer::singleShot(0, [] {
                QTextStream(stdout) << "painted\n";
                finish();
            });
        }
        return false;
    }

private:
    QByteArray m_awaited = qgetenv("WINGS_PROBE_AWAITS");
};

void installProbe()
{
    QCoreApplication* application = QCoreApplication::instance();
    application->installEventFilter(new Probe(application));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installProbe)

} // namespace wings
