#include "ui/window/menus.h"

#include "formats/writer.h"
#include "text/tr.h"
#include "ui/keys/actions.h"
#include "ui/pages/request.h"
#include "ui/panels/file_choice.h"
#include "ui/window/help_sheets.h"
#include "ui/window/main_window.h"
#include "ui/window/saved_data.h"
#include "ui/window/sharing.h"

#include <QDir>
#include <QFileInfo>
#include <QMenu>
#include <QMenuBar>

#include <cassert>

namespace wings {
namespace {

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

constexpr int mostRecentFiles = 8;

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
    return m_window.settings().get(options::recentFiles);
}

void RecentFiles::remember(const QString& path)
{
    const QFileInfo file(path);
    QStringList kept = paths();
    kept.removeAll(file.absoluteFilePath());
    if (file.isFile()) {
        kept.prepend(file.absoluteFilePath());
    }
    m_window.settings().set(options::recentFiles, kept.mid(0, mostRecentFiles));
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

QList<QKeySequence> shortcutsOf(ActionId id)
{
    const QList<QKeyCombination>& keys = rowOf(id).keys;
    return {keys.begin(), keys.end()};
}

QAction* addEntry(QMenu& menu, ActionId id, const std::function<void()>& handler)
{
    assert(rowOf(id).scope == KeyScope::Menus);
    QAction* action = menu.addAction(rowOf(id).text, &menu, handler);
    action->setShortcuts(shortcutsOf(id));
    return action;
}

/// Greys actions out while their menu is open, if they have nothing to act on. Their shortcuts stay
/// live, since what is on show changes without notice; the command then says why it did nothing.
void offerWhile(QMenu& menu, const std::function<bool()>& isPossible,
                std::initializer_list<QAction*> actions)
{
    for (QAction* action : actions) {
        QObject::connect(&menu, &QMenu::aboutToShow, action,
                         [action, isPossible] { action->setEnabled(isPossible()); });
        QObject::connect(&menu, &QMenu::aboutToHide, action,
                         [action] { action->setEnabled(true); });
    }
}

void addFileMenu(MainWindow& window)
{
    QMenu& menu = *window.menuBar()->addMenu(Tr::tr("&File"));
    auto* recent = new RecentFiles(window, menu);
    addEntry(menu, ActionId::NewPuzzle, [&window] { window.open(PlayPuzzle{}); });
    addEntry(menu, ActionId::TypePuzzle, [&window] { window.open(TypePuzzle{}); });
    addEntry(menu, ActionId::NewDiagram, [&window] { window.open(StartDiagram{}); });
    addEntry(menu, ActionId::OpenFile, [&window, recent] {
        chooseFileToOpen(
            window, Tr::tr("Open a puzzle"),
            [&window](const QString& path) { window.open(OpenFile{path}); }, recent->lastFolder());
    });
    menu.addMenu(recent);
    QAction* puzzle = addEntry(menu, ActionId::SavePuzzle,
                               [&window, recent] { savePuzzleAs(window, recent->lastFolder()); });
    QAction* picture = addEntry(menu, ActionId::SavePicture,
                                [&window, recent] { savePicture(window, recent->lastFolder()); });
    menu.addSeparator();
    QAction* position = addEntry(menu, ActionId::PrintPosition,
                                 [&window] { printBoard(window, Printed::Position); });
    QAction* clues =
        addEntry(menu, ActionId::PrintPuzzle, [&window] { printBoard(window, Printed::Puzzle); });
    addEntry(menu, ActionId::PrintWorksheet, [&window] { window.open(MakeWorksheet{}); });
    menu.addSeparator();
    addEntry(menu, ActionId::BackUp, [&window] { window.savedData().backUp(); });
    addEntry(menu, ActionId::Restore, [&window] { window.savedData().restore(); });
    menu.addSeparator();
    addEntry(menu, ActionId::Quit, [&window] { window.close(); })->setMenuRole(QAction::QuitRole);
    offerWhile(menu, [&window] { return showsBoard(window); }, {puzzle, picture, position, clues});
}

void addUndoActions(MainWindow& window, QMenu& menu)
{
    const auto screen = [&window] {
        return window.currentPage() ? window.currentPage()->undoable() : nullptr;
    };
    const auto canUndo = [screen] { return screen() != nullptr && screen()->canUndo(); };
    const auto canRedo = [screen] { return screen() != nullptr && screen()->canRedo(); };
    QAction* undo = addEntry(menu, ActionId::Undo, [=] {
        if (canUndo()) {
            screen()->undo();
        }
    });
    QAction* redo = addEntry(menu, ActionId::Redo, [=] {
        if (canRedo()) {
            screen()->redo();
        }
    });
    const auto followPage = [=] {
        undo->setEnabled(canUndo());
        redo->setEnabled(canRedo());
    };
    QObject::connect(&window, &MainWindow::pageChanged, &menu, followPage);
    followPage();
}

void addEditMenu(MainWindow& window)
{
    QMenu& menu = *window.menuBar()->addMenu(Tr::tr("&Edit"));
    addUndoActions(window, menu);
    menu.addSeparator();
    addEntry(menu, ActionId::Paste, [&window] { window.open(pasteRequest()); });

    QMenu& copyAs = *menu.addMenu(rowOf(ActionId::CopyPuzzle).text);
    for (const OutputFormat format : outputFormats) {
        QAction* copy = copyAs.addAction(titleOf(format), &window,
                                         [&window, format] { copyPuzzle(window, format); });
        // Of the forms that every program reads, only this one comes back exactly as it went.
        if (format == OutputFormat::LibraryLine) {
            copy->setShortcuts(shortcutsOf(ActionId::CopyPuzzle));
        }
    }
    QAction* picture = addEntry(menu, ActionId::CopyPicture, [&window] { copyPicture(window); });
    QAction* text = addEntry(menu, ActionId::CopyArgument, [&window] { copyArgument(window); });
    QAction* answer = addEntry(menu, ActionId::CopyForumAnswer,
                               [&window] { copyForumAnswer(window, ForumForm::Whole); });
    QAction* hint = addEntry(menu, ActionId::CopyForumHint,
                             [&window] { copyForumAnswer(window, ForumForm::Hint); });
    menu.addSeparator();
    QAction* set = addEntry(menu, ActionId::AddToSet, [&window] { addToSet(window); });
    offerWhile(menu, [&window] { return showsBoard(window); }, {copyAs.menuAction(), picture, set});
    offerWhile(menu, [&window] { return showsArgument(window); }, {text});
    offerWhile(menu, [&window] { return showsStep(window); }, {answer, hint});
}

void addGoMenu(MainWindow& window)
{
    QMenu& menu = *window.menuBar()->addMenu(Tr::tr("&Go"));
    for (int index = 0; index < std::ssize(window.pageEntries()); ++index) {
        menu.addAction(window.pageEntries()[index].title,
                       Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index), &window,
                       [&window, index] { window.showPage(index); });
    }
}

void addHelpMenu(MainWindow& window)
{
    QMenu& menu = *window.menuBar()->addMenu(Tr::tr("&Help"));
    addEntry(menu, ActionId::ShowKeys, [&window] { showShortcutSheet(window); });
    addEntry(menu, ActionId::ShowGlossary, [&window] { window.open(OpenGlossary{}); });
    addEntry(menu, ActionId::ShowAbout, [&window] {
        showAboutSheet(window);
    })->setMenuRole(QAction::AboutRole);
}

} // namespace

void addMenus(MainWindow& window)
{
    addFileMenu(window);
    addEditMenu(window);
    addGoMenu(window);
    addHelpMenu(window);
}

} // namespace wings
