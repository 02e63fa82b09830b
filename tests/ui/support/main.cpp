#include "ui/window/application_setup.h"

#include <QApplication>
#include <QTemporaryDir>
#include <gtest/gtest.h>

int main(int argc, char* argv[])
{
    // Offscreen unless asked otherwise, and with a runtime folder, for want of which Qt warns.
    const QTemporaryDir runtimeFolder;
    if (!qEnvironmentVariableIsSet("WINGS_TEST_ON_SCREEN")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("XDG_RUNTIME_DIR", runtimeFolder.path().toLocal8Bit());
    }
    const QApplication application(argc, argv);
    const wings::ApplicationSetup setup;
    testing::InitGoogleTest(&argc, argv);
    return RUN_ALL_TESTS();
}
