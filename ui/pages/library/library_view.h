#pragma once

#include "store/puzzle.h"
#include "ui/pages/page.h"

class QComboBox;
class QLineEdit;

namespace wings {

class Button;
class Library;
class LibraryModel;
class Notice;
class ProseLabel;
class PuzzleList;
struct ImportReport;

/// The learner's puzzles, to search, filter, rename, delete, import, export and practise on. It
/// follows the store's Library by itself, and reads nothing until it is shown. It has no title or
/// margins of its own, and wants the width of the page.
class LibraryView : public QWidget {
    Q_OBJECT

public:
    explicit LibraryView(const Context& context);

    /// Both show their progress and their report in this view. For `opened`, see Importer.
    void importFiles(const QStringList& paths, const std::optional<Position>& opened = {});
    void importText(const QString& text, const std::optional<Position>& opened = {});
    /// Selects this puzzle and brings it into view, unless the filter leaves it out.
    void reveal(PuzzleId id);

    /// For Edit > Undo: brings back the puzzles deleted here, latest first.
    bool canUndo() const { return !m_deleted.empty(); }
    void undo();

signals:
    /// The learner wants to work on this puzzle: see Library::open().
    void puzzleChosen(wings::PuzzleId id);
    /// The learner wants to practise the wings of the puzzles listed.
    void practiceRequested(const wings::Practise& request);
    void undoStateChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeFilterRow();
    QLayout* makeActionRow();
    Button* addButton(QLayout& row, const QString& label, void (LibraryView::*action)());
    LibraryFilter filter() const;
    bool isFiltered() const;
    void search();
    void showResults();
    void revealImport(const ImportReport& report);
    void enableActions();

    void openCurrent();
    void renameCurrent();
    void deleteCurrent();
    void chooseImport();
    void chooseExport();
    void practise();

    const Appearance& m_appearance;
    Library& m_library;
    std::uint64_t m_seed;
    std::vector<PuzzleId> m_deleted;

    LibraryModel* m_model;
    PuzzleList* m_list;
    Notice* m_notice;
    ProseLabel* m_count;
    ProseLabel* m_empty;
    QLineEdit* m_search = nullptr;
    QComboBox* m_technique = nullptr;
    /// The buttons that are of no use while the list is empty.
    std::vector<Button*> m_needPuzzles;
};

} // namespace wings
