#pragma once

#include "ui/pages/page.h"

#include <QObject>

#include <optional>

class QMenu;

namespace wings {

class CollectionList;
class Notice;
class Organiser;
class PuzzleList;
struct LibraryChange;

/// Renaming, moving and deleting in the library's two lists: their menus and keys, the report of
/// each change, and what is selected after it.
class OrganiseActions : public QObject {
    Q_OBJECT

public:
    /// It is a child of `list`.
    OrganiseActions(const Context& context, PuzzleList* list, CollectionList* collections,
                    Notice* notice);

    /// All that can be done with the selected puzzles and the chosen collection.
    void fillMenu(QMenu& menu);
    void undo();
    /// Brings the selected puzzles back from the recently deleted.
    void recoverSelected();

private:
    void addPuzzleActions(QMenu& menu);
    void addEditingActions(QMenu& menu, int count);
    void addCollectionActions(QMenu& menu);
    void deleteSelected();
    void moveSelected(const QString& collection);
    void moveToNewCollection();
    void deleteCollection();
    void showChange(const LibraryChange& change);
    void showUndone(const LibraryChange& change);

    Settings& m_settings;
    Organiser& m_organiser;
    PuzzleList* m_list;
    CollectionList* m_collections;
    Notice* m_notice;
    /// The collection that a move is making, to be named once it is there.
    std::optional<QString> m_newCollection;
};

} // namespace wings
