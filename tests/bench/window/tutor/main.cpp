#include "store/store.h"
#include "tests/bench/window/probe.h"
#include "ui/window/main_window.h"

#include <QDir>

// The first argument is the profile's folder.
int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    QApplication::setStyle("Fusion");
    const QDir profile(QCoreApplication::arguments().value(1));
    QSettings settings(profile.filePath("wingtutor.ini"), QSettings::IniFormat);
    wings::Store store(profile.path());
    wings::MainWindow window(store, settings, 1);
    window.resume();
    return wings::Probe().run(window);
}
