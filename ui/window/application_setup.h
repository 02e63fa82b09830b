#pragma once

#include <QFuture>

namespace wings {

/// Readies the QApplication for a MainWindow, and starts reading the system's fonts on another
/// thread. Make one right after the application, which must outlive it.
class ApplicationSetup {
public:
    ApplicationSetup();
    ~ApplicationSetup();
    Q_DISABLE_COPY_MOVE(ApplicationSetup)

private:
    QFuture<void> m_fontsRead;
};

} // namespace wings
