#pragma once

#include "ui/pages/library/library_model.h"
#include "ui/theme/appearance.h"

#include <QTableView>

namespace wings {

/// The list of puzzles. It keeps its place when the model searches again. It is a table of one
/// column because a table, unlike a list, does no work for rows that are out of sight.
class PuzzleList : public QTableView {
    Q_OBJECT

public:
    PuzzleList(const Appearance& appearance, LibraryModel& model);

    std::optional<LibraryEntry> currentEntry() const;
    /// The puzzle after the current one, or else the one before.
    std::optional<PuzzleId> neighbour() const;
    /// Makes this puzzle the current one after the next search, if that finds it.
    void selectAfterSearch(std::optional<PuzzleId> id) { m_wanted = id; }
    /// The same, and scrolls it to the top, so that those after it are in view too.
    void revealAfterSearch(PuzzleId id);

    /// Does nothing: the table's own search by typing would read every row.
    void keyboardSearch(const QString& /*text*/) override {}

signals:
    void openRequested();
    void deleteRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void notePlace();
    void restorePlace();

    LibraryModel& m_model;
    std::optional<PuzzleId> m_wanted;
    bool m_reveals = false;
};

} // namespace wings
