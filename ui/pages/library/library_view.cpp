#include "ui/pages/library/library_view.h"

#include "store/database/background.h"
#include "store/store.h"
#include "techniques/catalogue.h"
#include "text/tr.h"
#include "ui/pages/library/collection_list.h"
#include "ui/pages/library/filter_bar.h"
#include "ui/pages/library/import_panel.h"
#include "ui/pages/library/library_model.h"
#include "ui/pages/library/menu_button.h"
#include "ui/pages/library/organise_actions.h"
#include "ui/pages/library/puzzle_list.h"
#include "ui/panels/background_task.h"
#include "ui/panels/file_choice.h"
#include "ui/panels/notice.h"

#include <algorithm>

namespace wings {
namespace {

/// Enough for many rounds, and few enough to gather at once.
constexpr int puzzlesToPractise = 200;

} // namespace

LibraryView::LibraryView(const Context& context)
    : m_appearance(context.appearance),
      m_settings(context.settings),
      m_library(context.store.library()),
      m_organiser(m_library.organiser()),
      m_seed(context.seed),
      m_model(new LibraryModel(m_library, m_settings, this)),
      m_filterBar(new FilterBar(m_appearance, m_settings)),
      m_collections(new CollectionList(m_appearance, m_settings)),
      m_list(new PuzzleList(m_appearance, *m_model)),
      m_import(new ImportPanel(m_appearance, m_library.importer())),
      m_notice(new Notice(m_appearance)),
      m_count(new ProseLabel(m_appearance, TextStyle::Caption)),
      m_empty(new ProseLabel(m_appearance, TextStyle::Muted)),
      m_organising(new OrganiseActions(context, m_list, m_collections, m_notice))
{
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(metrics::gap * 3 / 2);
    column->addLayout(makeFilterRow());
    column->addWidget(m_import);
    column->addWidget(m_notice);
    column->addWidget(makeLists(), 1);
    column->addWidget(makeActionRow());
    for (Button* const button : m_needPuzzles) {
        button->setEnabled(false);
    }
    setFocusProxy(m_list);
    connectLists();
    connectLibrary();
}

void LibraryView::importFiles(const QStringList& paths, const std::optional<Position>& opened)
{
    m_library.importer().importFiles(paths, opened);
}

void LibraryView::importText(const QString& text, const std::optional<Position>& opened)
{
    m_library.importer().importText(text, Tr::tr("Pasted text"), opened);
}

void LibraryView::reveal(PuzzleId id)
{
    m_notice->dismiss();
    if (const std::vector<LibraryEntry> found = m_library.entries({&id, 1}); !found.empty()) {
        m_collections->choose(m_collections->chosen() ? std::optional(found.front().collection)
                                                      : std::nullopt);
    }
    m_list->revealAfterSearch(id);
    search();
}

void LibraryView::openNextUnsolved()
{
    whenDone(m_library.nextUnsolved(filter()), this, [this](std::optional<PuzzleId> id) {
        if (!id) {
            m_notice->tell(Notice::Mood::Neutral, {},
                           say(Tr::tr("None of the puzzles listed is left to solve.")));
        } else if (isVisible()) {
            emit puzzleChosen(*id);
        }
    });
}

bool LibraryView::canUndo() const
{
    return m_organiser.canUndo();
}

void LibraryView::undo()
{
    m_organising->undo();
}

void LibraryView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    afterPaint(*this, [this] { refresh(); });
}

QLayout* LibraryView::makeFilterRow()
{
    auto* const row = new QHBoxLayout;
    row->setSpacing(metrics::gap);
    row->addWidget(m_filterBar, 1);
    addButton(*row, Tr::tr("Import…"), &LibraryView::chooseImport);
    m_needPuzzles.push_back(addButton(*row, Tr::tr("Export…"), &LibraryView::chooseExport));
    return row;
}

QWidget* LibraryView::makeLists()
{
    auto* const row = new QHBoxLayout;
    row->setSpacing(metrics::gap * 3 / 2);
    row->addWidget(m_collections);
    row->addWidget(m_list, 1);
    row->addWidget(m_empty, 1);
    m_empty->setAlignment(Qt::AlignCenter);

    auto* const card = new Card;
    m_lists = card;
    card->column().setContentsMargins(metrics::gap, metrics::gap, metrics::gap, metrics::gap);
    card->column().addLayout(row);
    return card;
}

QWidget* LibraryView::makeActionRow()
{
    m_actions = new QWidget;
    auto* const row = new QHBoxLayout(m_actions);
    row->setContentsMargins({});
    row->setSpacing(metrics::gap);
    m_count->setAlignment(Qt::AlignVCenter);
    m_count->setWordWrap(false);
    row->addWidget(m_count);
    row->addStretch();
    m_practise = addButton(*row, Tr::tr("Practise their wings"), &LibraryView::practise);
    m_practise->setLabel(m_practise->label(), say(Tr::tr("Practise")));
    auto* const organise = new MenuButton(m_appearance, Tr::tr("Organise"),
                                          [this](QMenu& menu) { m_organising->fillMenu(menu); });
    row->addWidget(organise);
    m_next = addButton(*row, Tr::tr("Next unsolved"), &LibraryView::openNextUnsolved);
    m_open = addButton(*row, Tr::tr("Open"), &LibraryView::openCurrent);
    m_needPuzzles.insert(m_needPuzzles.end(), {m_practise, organise, m_next, m_open});
    showActions();
    return m_actions;
}

Button* LibraryView::addButton(QLayout& row, const QString& label, void (LibraryView::*action)())
{
    auto* const button = new Button(m_appearance, ButtonStyle::Compact, say(label));
    connect(button, &Button::clicked, this, action);
    row.addWidget(button);
    return button;
}

void LibraryView::connectLists()
{
    connect(m_filterBar, &FilterBar::changed, this, [this] {
        showActions();
        m_notice->dismiss();
        searchFromTop();
    });
    connect(m_filterBar, &FilterBar::searchEnded, m_list, qOverload<>(&QWidget::setFocus));
    connect(m_model, &LibraryModel::modelReset, this, &LibraryView::showResults);

    connect(m_list, &PuzzleList::openRequested, this, &LibraryView::openCurrent);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &LibraryView::showCount);
    connect(m_collections, &CollectionList::choiceChanged, this, &LibraryView::searchFromTop);
}

void LibraryView::connectLibrary()
{
    connect(&m_library, &Library::listChanged, this, &LibraryView::refresh);
    connect(&m_organiser, &Organiser::changed, this,
            [this] { m_import->setVisible(m_library.importer().isRunning()); });
    connect(&m_organiser, &Organiser::stateChanged, this, &LibraryView::showCount);
    connect(&m_organiser, &Organiser::stateChanged, this, &LibraryView::undoStateChanged);
    connect(&m_library.importer(), &Importer::finished, this, &LibraryView::revealImport);
    connect(&m_library.importer(), &Importer::progressed, this, [this] {
        // The first arrivals are shown at once; the list then holds still until the end.
        if (m_model->rowCount() == 0 && !m_filterBar->isNarrowing()) {
            search();
        }
    });
}

LibraryFilter LibraryView::filter() const
{
    LibraryFilter filter = m_filterBar->filter();
    filter.collection = m_collections->chosen();
    filter.deleted = m_collections->showsDeleted();
    return filter;
}

void LibraryView::search()
{
    if (isVisible()) {
        m_model->search(filter());
    }
}

void LibraryView::searchFromTop()
{
    m_list->selectAfterSearch({});
    search();
}

void LibraryView::refresh()
{
    if (!isVisible()) {
        return;
    }
    search();
    whenDone(m_library.survey(), this, [this, number = ++m_surveys](const LibrarySurvey& survey) {
        if (number == m_surveys) {
            m_collections->list(survey);
            m_filterBar->offerTags(survey.tags);
        }
    });
}

void LibraryView::showResults()
{
    const bool isEmpty = m_model->rowCount() == 0;
    m_empty->setProse(isEmpty ? whyEmpty() : Prose());
    // An empty list is hidden, and the buttons that need it are disabled.
    if (QWidget* focused = window()->focusWidget();
        isEmpty &&
        (m_list->isAncestorOf(focused) || std::ranges::count(m_needPuzzles, focused) > 0)) {
        // Not to the search field, which would take Undo for itself.
        m_lists->setFocus();
    }
    m_list->setVisible(!isEmpty);
    for (Button* const button : m_needPuzzles) {
        button->setEnabled(!isEmpty);
    }
    m_actions->setVisible(!isEmpty || !m_library.isEmpty());
    if (!isEmpty && window()->focusWidget() == m_lists) {
        m_list->setFocus();
    }
    showActions();
    showCount();
}

void LibraryView::showActions()
{
    const bool isDeleted = m_model->listsDeleted();
    // To practise would show which wings these puzzles need.
    m_practise->setVisible(!isDeleted && !m_settings.get(options::hidesTags));
    m_next->setVisible(!isDeleted);
    m_open->setLabel(say(isDeleted ? Tr::tr("Bring back") : Tr::tr("Open")));
}

void LibraryView::showCount()
{
    const int count = m_model->rowCount();
    const int selected = m_list->selectedCount();
    QString text = selected > 1 ? Tr::tr("%L1 of %L2 selected").arg(selected).arg(count)
                                : Tr::tr("%Ln puzzle(s)", nullptr, count);
    if (m_organiser.isBusy()) {
        text = Tr::tr("Working…");
    } else if (count == 0 || m_library.importer().isRunning()) {
        text.clear();
    } else if (m_model->listsDeleted() && selected <= 1) {
        text =
            Tr::tr("%1, kept for %n day(s) from deletion", nullptr, Organiser::daysKept).arg(text);
    }
    m_count->setUserText(text);
}

Prose LibraryView::whyEmpty() const
{
    if (m_library.isEmpty() && !m_model->listsDeleted()) {
        return say(Tr::tr("**Your library is empty.**\n\nEvery puzzle that you open is kept here. "
                          "You can also import a whole collection from a file."));
    }
    if (m_filterBar->isNarrowing()) {
        return say(m_collections->chosen()
                       ? Tr::tr("**No puzzle matches here.**\n\nTry other words or another "
                                "filter, or look in Everything.")
                       : Tr::tr("**No puzzle matches.**\n\nTry other words, or another filter."));
    }
    // A collection that is empty is about to leave the list.
    return m_collections->isCollectionChosen() || m_model->listsDeleted()
               ? Prose()
               : say(Tr::tr("**You have none of your own yet.**\n\nThe puzzles that you paste, "
                            "type in or open are kept here."));
}

void LibraryView::revealImport(const ImportReport& report)
{
    if (report.firstAdded && !report.metOpened) {
        m_filterBar->clear();
        m_collections->choose(report.collection);
        reveal(*report.firstAdded);
    }
}

void LibraryView::openCurrent()
{
    if (m_model->listsDeleted()) {
        m_organising->recoverSelected();
    } else if (const std::optional<LibraryEntry> entry = m_list->currentEntry()) {
        emit puzzleChosen(entry->id);
    }
}

void LibraryView::chooseImport()
{
    chooseFileToOpen(*this, Tr::tr("Import a collection"),
                     [this](const QString& path) { importFiles({path}); });
}

void LibraryView::chooseExport()
{
    chooseCsvFile(
        *this, Tr::tr("Export the puzzles listed"), "puzzles.csv", [this](const QString& path) {
            tellOutcome(*m_notice, Tr::tr("Exporting…"), m_library.exportCsv(filter(), path));
        });
}

void LibraryView::practise()
{
    const LibraryFilter chosen = filter();
    const bool isOneWing = chosen.technique && tierOf(*chosen.technique) == Tier::Wing;
    whenDone(
        m_library.sampleWithWings(chosen, puzzlesToPractise, m_seed++), this,
        [this,
         wing = isOneWing ? chosen.technique : std::nullopt](const std::vector<Position>& puzzles) {
            if (puzzles.empty()) {
                m_notice->tell(
                    Notice::Mood::Neutral, {},
                    say(Tr::tr(
                        "None of these puzzles needs a wing, so there is nothing to practise.")));
            } else if (isVisible()) {
                emit practiceRequested({{.technique = wing}, puzzles});
            }
        });
}

} // namespace wings
