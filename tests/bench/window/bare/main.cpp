#include "tests/bench/window/probe.h"

#include <QMainWindow>

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    QMainWindow window;
    return wings::Probe().run(window);
}
