#include "ui/pages/library/organise_actions.h"

#include "store/library/puzzle_rows.h"
#include "store/store.h"
#include "text/tr.h"
#include "ui/keys/actions.h"
#include "ui/pages/library/collection_list.h"
#include "ui/pages/library/entry_form.h"
#include "ui/pages/library/library_model.h"
#include "ui/pages/library/menu_button.h"
#include "ui/pages/library/puzzle_list.h"
#include "ui/panels/notice.h"

#include <QMenu>

#include <algorithm>

namespace wings {
namespace {

/// The key is only shown, since the list itself answers it.
QString withKey(const QString& label, const QKeySequence& key)
{
    return label + '\t' + key.toString(QKeySequence::NativeText);
}

QString deletionReport(const LibraryChange& change, const QString& onlyName)
{
    const auto count = static_cast<int>(change.puzzles.size());
    if (!onlyName.isEmpty() && !change.wholeCollection) {
        return Tr::tr("“%1” was deleted.").arg(onlyName);
    }
    const QString report =
        change.wholeCollection
            ? Tr::tr("The collection “%1” was deleted, with %Ln puzzle(s).", nullptr, count)
                  .arg(shortened(*change.wholeCollection))
            : Tr::tr("%Ln puzzle(s) (was|were) deleted.", nullptr, count);
    const auto opened =
        static_cast<int>(std::ranges::count_if(change.puzzles, &LibraryChange::Puzzle::wasOpened));
    return opened == 0 || opened == count
               ? report
               : report + ' ' + Tr::tr("You had opened %L1 of them.").arg(opened);
}

QString reportOf(const LibraryChange& change, const Settings& settings)
{
    Q_ASSERT(!change.puzzles.empty());
    const auto count = static_cast<int>(change.puzzles.size());
    const QString onlyName =
        count == 1 ? shortened(withoutSpoilers(change.puzzles.front().name, settings)) : QString();
    if (change.kind == LibraryChange::Kind::Deletion) {
        return deletionReport(change, onlyName);
    }
    if (change.kind == LibraryChange::Kind::Recovery) {
        return !onlyName.isEmpty() ? Tr::tr("“%1” is back.").arg(onlyName)
                                   : Tr::tr("%Ln puzzle(s) (is|are) back.", nullptr, count);
    }
    const QString destination =
        change.destination.isEmpty() ? nameOfOwnPuzzles() : shortened(change.destination);
    if (change.wholeCollection) {
        return Tr::tr("The puzzles of “%1” are now in “%2”.")
            .arg(shortened(*change.wholeCollection), destination);
    }
    return !onlyName.isEmpty()
               ? Tr::tr("“%1” was moved to “%2”.").arg(onlyName, destination)
               : Tr::tr("%Ln puzzle(s) (was|were) moved to “%1”.", nullptr, count).arg(destination);
}

} // namespace

OrganiseActions::OrganiseActions(const Context& context, PuzzleList* list,
                                 CollectionList* collections, Notice* notice)
    : QObject(list),
      m_context(context),
      m_organiser(context.store.library().organiser()),
      m_list(list),
      m_collections(collections),
      m_notice(notice)
{
    connect(list, &PuzzleList::deleteRequested, this, &OrganiseActions::deleteSelected);
    connect(list, &PuzzleList::shiftRequested, this, &OrganiseActions::shiftCurrent);
    offerContextMenu(*list, [this](QMenu& menu) { addPuzzleActions(menu); });
    connect(collections, &CollectionList::deleteRequested, this,
            &OrganiseActions::deleteCollection);
    connect(collections, &CollectionList::renameRequested, &m_organiser,
            &Organiser::renameCollection);
    offerContextMenu(*collections, [this](QMenu& menu) { addCollectionActions(menu); });
    connect(&m_organiser, &Organiser::changed, this, &OrganiseActions::showChange);
    connect(&m_organiser, &Organiser::undone, this, &OrganiseActions::showUndone);
}

void OrganiseActions::fillMenu(QMenu& menu)
{
    addPuzzleActions(menu);
    if (m_collections->isCollectionChosen()) {
        menu.addSeparator();
        addCollectionActions(menu);
    }
}

void OrganiseActions::undo()
{
    m_list->setFocus();
    m_notice->dismiss();
    m_organiser.undo();
}

void OrganiseActions::addPuzzleActions(QMenu& menu)
{
    const int count = m_list->selectedCount();
    if (m_collections->showsDeleted()) {
        menu.addAction(withKey(Tr::tr("Bring back"), rowOf(ActionId::OpenListed).keys.front()),
                       this, &OrganiseActions::recoverSelected)
            ->setEnabled(count > 0);
    } else {
        addEditingActions(menu, count);
    }
    menu.addAction(withKey(Tr::tr("Select all"), QKeySequence::SelectAll), this, [this] {
        m_list->setFocus();
        m_list->selectAll();
    });
}

void OrganiseActions::addEditingActions(QMenu& menu, int count)
{
    const LibraryEntry current = m_list->currentEntry().value_or(LibraryEntry());
    if (count == 1 && !current.task.isEmpty()) {
        addEntryActions(menu, current);
    }
    menu.addAction(withKey(Tr::tr("Rename"), rowOf(ActionId::RenameListed).keys.front()), m_list,
                   &PuzzleList::renameCurrent)
        ->setEnabled(count == 1 && current.seal == Seal::Open);

    QMenu* const places = menu.addMenu(Tr::tr("Move to"));
    places->setEnabled(count > 0);
    const auto addPlace = [&](const QString& label, const QString& collection) {
        places->addAction(asMenuText(label), this, [this, collection] { moveSelected(collection); })
            ->setEnabled(collection != m_collections->chosen());
    };
    if (!m_collections->collections().empty()) {
        addPlace(nameOfOwnPuzzles(), {});
    }
    for (const Collection& collection : m_collections->collections()) {
        addPlace(collection.name, collection.name);
    }
    places->addSeparator();
    places->addAction(Tr::tr("A new collection"), this, &OrganiseActions::moveToNewCollection);

    const QString deletion =
        count > 1 ? Tr::tr("Delete %Ln puzzle(s)", nullptr, count) : Tr::tr("Delete");
    menu.addAction(withKey(deletion, rowOf(ActionId::DeleteListed).keys.front()), this,
                   &OrganiseActions::deleteSelected)
        ->setEnabled(count > 0);
}

void OrganiseActions::addEntryActions(QMenu& menu, const LibraryEntry& entry)
{
    if (entry.seal == Seal::Sealed) {
        menu.addAction(Tr::tr("Show the set’s answers and notes"), this,
                       [this, entry] { m_context.store.library().unseal(entry.collection); });
    } else {
        menu.addAction(Tr::tr("Change the question or note…"), this,
                       [this, entry] { askToChangeEntry(m_context, *m_list, entry); });
    }
    const auto addShift = [&](const QString& label, ActionId action, int rows) {
        menu.addAction(withKey(label, rowOf(action).keys.front()), this,
                       [this, rows] { shiftCurrent(rows); })
            ->setEnabled(neighbourInSet(rows).has_value());
    };
    addShift(Tr::tr("Move up"), ActionId::MoveListedUp, -1);
    addShift(Tr::tr("Move down"), ActionId::MoveListedDown, 1);
    menu.addSeparator();
}

std::optional<PuzzleId> OrganiseActions::neighbourInSet(int rows) const
{
    const std::optional<LibraryEntry> own = m_list->currentEntry();
    const std::optional<LibraryEntry> other = m_list->entryBeside(rows);
    return own && other && !own->task.isEmpty() && !other->task.isEmpty() &&
                   own->collection == other->collection && !m_collections->showsDeleted()
               ? std::optional(other->id)
               : std::nullopt;
}

void OrganiseActions::shiftCurrent(int rows)
{
    if (const std::optional<PuzzleId> other = neighbourInSet(rows)) {
        m_context.store.library().swapEntries(m_list->currentEntry().value().id, *other);
    }
}

void OrganiseActions::addCollectionActions(QMenu& menu)
{
    const bool isCollection = m_collections->isCollectionChosen();
    menu.addAction(Tr::tr("Rename the collection"), m_collections, &CollectionList::renameChosen)
        ->setEnabled(isCollection);
    menu.addAction(Tr::tr("Delete the collection"), this, &OrganiseActions::deleteCollection)
        ->setEnabled(isCollection);
}

void OrganiseActions::deleteSelected()
{
    if (m_collections->showsDeleted()) {
        return;
    }
    m_list->setFocus();
    m_organiser.remove(m_list->selectedIds());
    m_list->selectNeighbourAfterSearch();
}

void OrganiseActions::recoverSelected()
{
    m_list->setFocus();
    m_organiser.recover(m_list->selectedIds());
}

void OrganiseActions::moveSelected(const QString& collection)
{
    m_list->setFocus();
    m_organiser.move(m_list->selectedIds(), collection);
    if (m_collections->chosen()) {
        m_list->selectNeighbourAfterSearch();
    }
}

void OrganiseActions::moveToNewCollection()
{
    m_newCollection = firstFreeName(Tr::tr("New collection"), [this](const QString& name) {
        return std::ranges::count(m_collections->collections(), name, &Collection::name) > 0;
    });
    m_organiser.move(m_list->selectedIds(), *m_newCollection);
}

void OrganiseActions::deleteCollection()
{
    if (const QString name = m_collections->chosen().value_or(QString()); !name.isEmpty()) {
        m_organiser.removeCollection(name);
    }
}

void OrganiseActions::showChange(const LibraryChange& change)
{
    const bool isMove = change.kind == LibraryChange::Kind::Transfer;
    if (isMove && change.destination == std::exchange(m_newCollection, std::nullopt)) {
        m_collections->choose(change.destination);
        m_collections->renameChosenWhenListed();
    } else if (change.kind == LibraryChange::Kind::Recovery) {
        m_collections->choose(std::nullopt);
        selectPuzzlesOf(change);
    } else if (change.wholeCollection && change.wholeCollection == m_collections->chosen()) {
        m_collections->choose(isMove ? std::optional(change.destination) : std::nullopt);
    }
    m_notice->tellPlain(Notice::Mood::Neutral, {}, reportOf(change, m_context.settings));
    m_notice->offer(say(Tr::tr("Undo")), [this] { undo(); });
}

void OrganiseActions::showUndone(const LibraryChange& change)
{
    m_notice->dismiss();
    if (change.wholeCollection || m_collections->chosen()) {
        m_collections->choose(change.puzzles.front().collection);
    }
    selectPuzzlesOf(change);
}

void OrganiseActions::selectPuzzlesOf(const LibraryChange& change)
{
    std::vector<PuzzleId> ids;
    if (!change.wholeCollection) {
        std::ranges::transform(change.puzzles, std::back_inserter(ids), &LibraryChange::Puzzle::id);
    }
    m_list->selectAfterSearch(std::move(ids));
}

} // namespace wings
