#pragma once

#include <QMenu>

namespace wings {

class MainWindow;

/// The submenu of the files opened or saved last. It keeps the list in the settings.
class RecentFiles : public QMenu {
public:
    RecentFiles(MainWindow& window, QMenu& parent);

    /// Where a file dialog should start.
    QString lastFolder() const;

private:
    QStringList paths() const;
    void remember(const QString& path);
    void refill();

    MainWindow& m_window;
};

} // namespace wings
