#include "ui/window/menus.h"

#include "formats/writer.h"
#include "text/tr.h"
#include "ui/pages/mime_request.h"
#include "ui/panels/file_choice.h"
#include "ui/window/help_sheets.h"
#include "ui/window/main_window.h"
#include "ui/window/printing.h"
#include "ui/window/recent_files.h"
#include "ui/window/sharing.h"

#include <QMenuBar>

namespace wings {
namespace {

/// Greys an action out while its menu is open, if it has nothing to act on. Its shortcut stays
/// live, since what is on show changes without notice; the command then says why it did nothing.
template <class Test>
void offerWhile(QMenu& menu, QAction* action, Test isPossible)
{
    QObject::connect(&menu, &QMenu::aboutToShow, action,
                     [action, isPossible] { action->setEnabled(isPossible()); });
    QObject::connect(&menu, &QMenu::aboutToHide, action, [action] { action->setEnabled(true); });
}

void addFileMenu(MainWindow& window)
{
    QMenu& menu = *window.menuBar()->addMenu(Tr::tr("&File"));
    auto* recent = new RecentFiles(window, menu);
    const auto hasBoard = [&window] { return showsBoard(window); };
    menu.addAction(Tr::tr("&New Puzzle…"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, &window,
                   [&window] { window.open(PlayPuzzle{}); });
    menu.addAction(Tr::tr("&Type a Puzzle In"), QKeySequence::New, &window,
                   [&window] { window.open(TypePuzzle{}); });
    menu.addAction(Tr::tr("New Blank &Diagram"), Qt::CTRL | Qt::Key_D, &window,
                   [&window] { window.open(StartDiagram{}); });
    menu.addAction(Tr::tr("&Open…"), QKeySequence::Open, &window, [&window, recent] {
        chooseFileToOpen(
            window, Tr::tr("Open a puzzle"),
            [&window](const QString& path) { window.open(OpenFile{path}); }, recent->lastFolder());
    });
    menu.addMenu(recent);
    offerWhile(menu,
               menu.addAction(Tr::tr("Save Puzzle &As…"), QKeySequence::Save, &window,
                              [&window, recent] { savePuzzleAs(window, recent->lastFolder()); }),
               hasBoard);
    offerWhile(menu,
               menu.addAction(Tr::tr("Save P&icture…"), &window,
                              [&window, recent] { savePicture(window, recent->lastFolder()); }),
               hasBoard);
    menu.addSeparator();
    offerWhile(menu,
               menu.addAction(Tr::tr("&Print the Position…"), QKeySequence::Print, &window,
                              [&window] { printBoard(window, Printed::Position); }),
               hasBoard);
    offerWhile(menu,
               menu.addAction(Tr::tr("Print the P&uzzle…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P,
                              &window, [&window] { printBoard(window, Printed::Puzzle); }),
               hasBoard);
    menu.addAction(Tr::tr("Print a &Worksheet…"), &window,
                   [&window] { window.open(MakeWorksheet{}); });
    menu.addSeparator();
    menu.addAction(Tr::tr("&Back Up…"), &window, &MainWindow::backUp);
    menu.addAction(Tr::tr("R&estore a Backup…"), &window, &MainWindow::restore);
    menu.addSeparator();
    menu.addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close)
        ->setMenuRole(QAction::QuitRole);
}

void addUndoActions(MainWindow& window, QMenu& menu)
{
    QAction* undo = menu.addAction(Tr::tr("&Undo"), QKeySequence::Undo, &window,
                                   [&window] { window.currentPage()->undo(); });
    QAction* redo =
        menu.addAction(Tr::tr("&Redo"), &window, [&window] { window.currentPage()->redo(); });
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    const auto followPage = [&window, undo, redo] {
        const Page* page = window.currentPage();
        undo->setEnabled(page && page->canUndo());
        redo->setEnabled(page && page->canRedo());
    };
    QObject::connect(&window, &MainWindow::pageChanged, &menu, followPage);
    followPage();
}

void addEditMenu(MainWindow& window)
{
    QMenu& menu = *window.menuBar()->addMenu(Tr::tr("&Edit"));
    addUndoActions(window, menu);
    menu.addSeparator();
    menu.addAction(Tr::tr("&Paste a Puzzle"), QKeySequence::Paste, &window,
                   [&window] { window.open(pasteRequest()); });

    QMenu& copyAs = *menu.addMenu(Tr::tr("&Copy Puzzle As"));
    for (const OutputFormat format : outputFormats) {
        QAction* copy = copyAs.addAction(titleOf(format), &window,
                                         [&window, format] { copyPuzzle(window, format); });
        // Of the forms that every program reads, only this one comes back exactly as it went.
        if (format == OutputFormat::LibraryLine) {
            copy->setShortcut(QKeySequence::Copy);
        }
    }
    const auto hasBoard = [&window] { return showsBoard(window); };
    const auto hasArgument = [&window] { return showsArgument(window); };
    offerWhile(menu, copyAs.menuAction(), hasBoard);
    offerWhile(menu,
               menu.addAction(Tr::tr("Copy &Stage as a Picture"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
                              &window, [&window] { copyPicture(window); }),
               hasBoard);
    offerWhile(menu,
               menu.addAction(Tr::tr("Copy &Argument as Text"), Qt::CTRL | Qt::SHIFT | Qt::Key_T,
                              &window, [&window] { copyArgument(window); }),
               hasArgument);
    offerWhile(menu,
               menu.addAction(Tr::tr("Copy as a &Forum Answer"), Qt::CTRL | Qt::SHIFT | Qt::Key_F,
                              &window, [&window] { copyForumAnswer(window); }),
               hasArgument);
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
    menu.addAction(Tr::tr("&Keyboard Shortcuts"), Qt::Key_F1, &window,
                   [&window] { showShortcutSheet(window); });
    menu.addAction(Tr::tr("&Glossary"), Qt::CTRL | Qt::Key_G, &window,
                   [&window] { window.open(OpenGlossary{}); });
    menu.addAction(Tr::tr("&About Wing Tutor"), &window, [&window] { showAboutSheet(window); })
        ->setMenuRole(QAction::AboutRole);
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
