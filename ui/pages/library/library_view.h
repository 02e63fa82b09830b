#pragma once

#include "store/library/listing.h"
#include "ui/pages/page.h"

#include <functional>

class QMenu;

namespace wings {

class Button;
class CollectionList;
class FilterBar;
class ImportPanel;
class Library;
class LibraryModel;
class Notice;
class OrganiseActions;
class Organiser;
class ProseLabel;
class PuzzleList;
struct ImportReport;

/// The learner's puzzles, to search, sort, organise, import, export, practise on and teach from. It
/// follows the store's Library by itself, and reads nothing until it is shown. It has no title or
/// margins of its own, and wants the width of the page.
class LibraryView : public QWidget {
    Q_OBJECT

public:
    explicit LibraryView(const Context& context);

    /// Both show their progress and their report in this view. For `opened`, see Importer.
    void importFiles(const QStringList& paths, const std::optional<Position>& opened = {});
    void importText(const QString& text, const std::optional<Position>& opened = {});
    /// Asks for a file to import.
    void chooseImport();
    /// Selects this puzzle and brings it into view, unless the filter leaves it out. If another
    /// collection is on show, it turns to the puzzle's own.
    void reveal(PuzzleId id);
    /// Chooses the next puzzle to solve among those listed, or says that there is none.
    void openNextUnsolved();

    /// For Edit > Undo: takes back deletions and moves, latest first.
    bool canUndo() const;
    void undo();

signals:
    /// The learner wants to work on this puzzle: see Library::open().
    void puzzleChosen(wings::PuzzleId id);
    /// The learner wants a round or a worksheet of the puzzles listed.
    void requested(const wings::Request& request);
    void undoStateChanged();
    /// The list has been read afresh.
    void listed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    using SetUse = std::function<void(const QuestionSet&)>;

    QWidget* makeFilterRow();
    QWidget* makeLists();
    QWidget* makeActionRow();
    Button* addButton(QLayout& row, const QString& label, void (LibraryView::*action)());
    void connectLists();
    void connectLibrary();

    LibraryFilter filter() const;
    void search();
    void searchFromTop();
    void refresh();
    void showResults();
    /// An empty library has no search, filter or export, and a list only of what was deleted.
    void showWhatHasUse();
    void showActions();
    void showCount();
    Prose whyEmpty() const;
    void revealImport(const ImportReport& report);

    void openCurrent();
    void chooseExport();
    void practise();
    void fillTeachMenu(QMenu& menu);
    /// Calls `use` with the questions of these puzzles. If any are left out, it first says which.
    void withSet(const QString& name, std::vector<PuzzleId> ids, const SetUse& use);
    void withListedSet(const SetUse& use);

    const Appearance& m_appearance;
    Settings& m_settings;
    Library& m_library;
    Organiser& m_organiser;
    std::uint64_t m_seed;
    /// These count what was asked for in the background, so that only the latest is used.
    int m_surveys = 0;
    int m_setsAsked = 0;

    LibraryModel* m_model;
    FilterBar* m_filterBar;
    CollectionList* m_collections;
    PuzzleList* m_list;
    ImportPanel* m_import;
    Notice* m_notice;
    ProseLabel* m_count;
    ProseLabel* m_empty;
    OrganiseActions* m_organising;
    QWidget* m_filterRow = nullptr;
    QWidget* m_lists = nullptr;
    QWidget* m_actions = nullptr;
    Button* m_practise = nullptr;
    Button* m_teach = nullptr;
    Button* m_next = nullptr;
    Button* m_open = nullptr;
    /// The buttons that are of no use while the list is empty.
    std::vector<Button*> m_needPuzzles;
};

} // namespace wings
