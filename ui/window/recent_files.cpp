#include "ui/window/recent_files.h"

#include "text/tr.h"
#include "ui/window/main_window.h"

#include <QDir>
#include <QFileInfo>

namespace wings {
namespace {

constexpr auto recentFilesKey = "window/recentFiles";
constexpr int mostRecentFiles = 8;

} // namespace

RecentFiles::RecentFiles(MainWindow& window, QMenu& parent)
    : QMenu(Tr::tr("Open &Recent"), &parent), m_window(window)
{
    connect(&window, &MainWindow::fileUsed, this, &RecentFiles::remember);
    connect(&parent, &QMenu::aboutToShow, this, &RecentFiles::refill);
}

QString RecentFiles::lastFolder() const
{
    return paths().isEmpty() ? QDir::homePath() : QFileInfo(paths().first()).path();
}

QStringList RecentFiles::paths() const
{
    return m_window.settings().value(recentFilesKey).toStringList();
}

void RecentFiles::remember(const QString& path)
{
    const QFileInfo file(path);
    QStringList kept = paths();
    kept.removeAll(file.absoluteFilePath());
    if (file.isFile()) {
        kept.prepend(file.absoluteFilePath());
    }
    m_window.settings().setValue(recentFilesKey, kept.mid(0, mostRecentFiles));
}

void RecentFiles::refill()
{
    clear();
    for (const QString& path : paths()) {
        addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this,
                  [this, path] { m_window.open(OpenFile{path}); });
    }
    setEnabled(!isEmpty());
}

} // namespace wings
