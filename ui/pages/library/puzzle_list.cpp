#include "ui/pages/library/puzzle_list.h"

#include "text/tr.h"
#include "ui/pages/library/puzzle_delegate.h"
#include "ui/theme/style_sheet.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace wings {

PuzzleList::PuzzleList(const Appearance& appearance, LibraryModel& model) : m_model(model)
{
    auto* const delegate = new PuzzleDelegate(appearance, model, this);
    setModel(&model);
    setItemDelegate(delegate);
    setAccessibleName(Tr::tr("Puzzles"));
    setLook(*this, "clear");
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setEditTriggers(EditKeyPressed);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->hide();

    const auto fitRows = [this, delegate] {
        verticalHeader()->setDefaultSectionSize(delegate->rowHeight());
        viewport()->update();
    };
    fitRows();
    connect(&appearance, &Appearance::changed, this, fitRows);
    connect(this, &PuzzleList::doubleClicked, this, &PuzzleList::openRequested);
    connect(&model, &LibraryModel::modelAboutToBeReset, this, &PuzzleList::notePlace);
    connect(&model, &LibraryModel::modelReset, this, &PuzzleList::restorePlace);
}

std::optional<LibraryEntry> PuzzleList::currentEntry() const
{
    const LibraryEntry entry =
        currentIndex().isValid() ? m_model.entryAt(currentIndex().row()) : LibraryEntry();
    return entry.id == PuzzleId{} ? std::nullopt : std::optional(entry);
}

std::optional<PuzzleId> PuzzleList::neighbour() const
{
    const int row = currentIndex().row();
    const int next = row + 1 < m_model.rowCount() ? row + 1 : row - 1;
    return next < 0 ? std::nullopt : std::optional(m_model.idAt(next));
}

void PuzzleList::revealAfterSearch(PuzzleId id)
{
    m_wanted = id;
    m_reveals = true;
    // Until the search is back, Delete must not point at the puzzle that was selected before.
    if (const std::optional<int> row = m_model.rowOf(id)) {
        setCurrentIndex(m_model.index(*row));
    }
}

void PuzzleList::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (state() == EditingState) {
        // The Enter that ends a renaming comes on to here.
        event->accept();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit openRequested();
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        emit deleteRequested();
    } else if ((key == Qt::Key_Home || key == Qt::Key_End) && m_model.rowCount() > 0) {
        setCurrentIndex(m_model.index(key == Qt::Key_Home ? 0 : m_model.rowCount() - 1));
    } else {
        QTableView::keyPressEvent(event);
    }
}

void PuzzleList::notePlace()
{
    if (!m_wanted && currentIndex().isValid()) {
        m_wanted = m_model.idAt(currentIndex().row());
    }
}

void PuzzleList::restorePlace()
{
    const std::optional<PuzzleId> wanted = std::exchange(m_wanted, std::nullopt);
    const std::optional<int> row = wanted ? m_model.rowOf(*wanted) : std::nullopt;
    if (m_model.rowCount() > 0) {
        setCurrentIndex(m_model.index(row.value_or(0)));
    }
    if (std::exchange(m_reveals, false)) {
        // Until it is laid out, the table scrolls no further than its old rows went.
        doItemsLayout();
        scrollTo(currentIndex(), PositionAtTop);
    }
}

} // namespace wings
