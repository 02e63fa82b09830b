#include "ui/pages/library/library_view.h"

#include "store/store.h"
#include "store/when_done.h"
#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "ui/pages/library/import_panel.h"
#include "ui/pages/library/puzzle_list.h"
#include "ui/panels/after_paint.h"
#include "ui/panels/file_choice.h"
#include "ui/panels/notice.h"

#include <QComboBox>
#include <QLineEdit>
#include <algorithm>

namespace wings {
namespace {

/// Enough for many rounds, and few enough to gather at once.
constexpr int puzzlesToPractise = 200;

} // namespace

LibraryView::LibraryView(const Context& context)
    : m_appearance(context.appearance),
      m_library(context.store.library()),
      m_seed(context.seed),
      m_model(new LibraryModel(m_library, this)),
      m_list(new PuzzleList(m_appearance, *m_model)),
      m_notice(new Notice(m_appearance)),
      m_count(new ProseLabel(m_appearance, TextStyle::Caption)),
      m_empty(new ProseLabel(m_appearance, TextStyle::Muted))
{
    auto* const card = new Card;
    card->column().setContentsMargins(metrics::gap, metrics::gap, metrics::gap, metrics::gap);
    card->column().addWidget(m_list);
    card->column().addWidget(m_empty);
    m_empty->setAlignment(Qt::AlignCenter);

    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(metrics::gap * 3 / 2);
    column->addLayout(makeFilterRow());
    column->addWidget(new ImportPanel(m_appearance, m_library.importer()));
    column->addWidget(m_notice);
    column->addWidget(card, 1);
    column->addLayout(makeActionRow());
    enableActions();
    setFocusProxy(m_list);

    connect(m_model, &LibraryModel::modelReset, this, &LibraryView::showResults);
    connect(m_list, &PuzzleList::openRequested, this, &LibraryView::openCurrent);
    connect(m_list, &PuzzleList::deleteRequested, this, &LibraryView::deleteCurrent);
    connect(&m_library, &Library::listChanged, this, &LibraryView::search);
    connect(&m_library.importer(), &Importer::finished, this, &LibraryView::revealImport);
    connect(&m_library.importer(), &Importer::progressed, this, [this] {
        // The first arrivals are shown at once; the list then holds still until the end.
        if (m_model->rowCount() == 0 && !isFiltered()) {
            search();
        }
    });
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
    m_list->revealAfterSearch(id);
    search();
}

void LibraryView::undo()
{
    if (!canUndo()) {
        return;
    }
    m_list->selectAfterSearch(m_deleted.back());
    m_library.restore(m_deleted.back());
    m_deleted.pop_back();
    m_list->setFocus();
    m_notice->dismiss();
    emit undoStateChanged();
}

void LibraryView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    afterPaint(*this, [this] { search(); });
}

QLayout* LibraryView::makeFilterRow()
{
    m_search = new QLineEdit;
    m_search->setPlaceholderText(Tr::tr("Search by name"));
    m_search->setAccessibleName(Tr::tr("Search by name"));
    connect(m_search, &QLineEdit::textChanged, this, &LibraryView::search);
    connect(m_search, &QLineEdit::returnPressed, m_list, qOverload<>(&QWidget::setFocus));

    m_technique = new QComboBox;
    m_technique->setAccessibleName(Tr::tr("Technique needed"));
    m_technique->addItem(Tr::tr("Any technique"));
    for (const Technique technique : wingTechniques()) {
        m_technique->addItem(nameOf(technique));
    }
    connect(m_technique, &QComboBox::currentIndexChanged, this, &LibraryView::search);

    auto* const row = new QHBoxLayout;
    row->setSpacing(metrics::gap);
    row->addWidget(m_search, 1);
    row->addWidget(m_technique);
    addButton(*row, Tr::tr("Import…"), &LibraryView::chooseImport);
    m_needPuzzles.push_back(addButton(*row, Tr::tr("Export…"), &LibraryView::chooseExport));
    return row;
}

QLayout* LibraryView::makeActionRow()
{
    auto* const row = new QHBoxLayout;
    row->setSpacing(metrics::gap);
    m_count->setAlignment(Qt::AlignVCenter);
    m_count->setWordWrap(false);
    row->addWidget(m_count);
    row->addStretch();
    m_needPuzzles.insert(m_needPuzzles.end(),
                         {addButton(*row, Tr::tr("Practise their wings"), &LibraryView::practise),
                          addButton(*row, Tr::tr("Rename"), &LibraryView::renameCurrent),
                          addButton(*row, Tr::tr("Delete"), &LibraryView::deleteCurrent),
                          addButton(*row, Tr::tr("Open"), &LibraryView::openCurrent)});
    return row;
}

Button* LibraryView::addButton(QLayout& row, const QString& label, void (LibraryView::*action)())
{
    auto* const button = new Button(m_appearance, ButtonStyle::Compact, say(label));
    connect(button, &Button::clicked, this, action);
    row.addWidget(button);
    return button;
}

LibraryFilter LibraryView::filter() const
{
    const int choice = m_technique->currentIndex();
    return {m_search->text(),
            choice > 0 ? std::optional(wingTechniques()[choice - 1]) : std::nullopt};
}

bool LibraryView::isFiltered() const
{
    return filter().technique || !filter().text.trimmed().isEmpty();
}

void LibraryView::search()
{
    if (isVisible()) {
        m_model->search(filter());
    }
}

void LibraryView::showResults()
{
    const int count = m_model->rowCount();
    const QString whyEmpty =
        isFiltered() ? Tr::tr("**No puzzle matches.**\n\nTry other words, or another technique.")
                     : Tr::tr("**Your library is empty.**\n\nEvery puzzle that you open is kept "
                              "here. You can also import a whole collection from a file.");
    m_empty->setProse(count == 0 ? say(whyEmpty) : Prose());
    // An empty list is hidden, and the buttons that need it are disabled.
    if (QWidget* focused = window()->focusWidget();
        count == 0 &&
        (m_list->isAncestorOf(focused) || std::ranges::count(m_needPuzzles, focused) > 0)) {
        m_search->setFocus();
    }
    m_list->setVisible(count > 0);
    const QString counted = Tr::tr("%Ln puzzle(s)", nullptr, count);
    m_count->setUserText(count == 0 || m_library.importer().isRunning() ? QString() : counted);
    enableActions();
}

void LibraryView::revealImport(const ImportReport& report)
{
    if (report.firstAdded && !report.metOpened) {
        m_search->clear();
        m_technique->setCurrentIndex(0);
        reveal(*report.firstAdded);
    }
}

void LibraryView::enableActions()
{
    for (Button* const button : m_needPuzzles) {
        button->setEnabled(m_model->rowCount() > 0);
    }
}

void LibraryView::openCurrent()
{
    if (const std::optional<LibraryEntry> entry = m_list->currentEntry()) {
        emit puzzleChosen(entry->id);
    }
}

void LibraryView::renameCurrent()
{
    if (m_list->currentEntry() && m_list->indexWidget(m_list->currentIndex()) == nullptr) {
        m_list->scrollTo(m_list->currentIndex());
        m_list->setFocus();
        m_list->edit(m_list->currentIndex());
    }
}

void LibraryView::deleteCurrent()
{
    const std::optional<LibraryEntry> entry = m_list->currentEntry();
    if (!entry || (canUndo() && m_deleted.back() == entry->id && m_model->isSearching())) {
        return;
    }
    m_list->setFocus();
    m_deleted.push_back(entry->id);
    m_list->selectAfterSearch(m_list->neighbour());
    m_library.remove(entry->id);
    m_notice->tellPlain(Notice::Mood::Neutral, {},
                        Tr::tr("“%1” was deleted.").arg(shortened(entry->name)));
    m_notice->offer(say(Tr::tr("Undo")), [this] { undo(); });
    emit undoStateChanged();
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
    whenDone(
        m_library.sampleWithWings(chosen, puzzlesToPractise, m_seed++), this,
        [this, chosen](const std::vector<Position>& puzzles) {
            if (puzzles.empty()) {
                m_notice->tell(
                    Notice::Mood::Neutral, {},
                    say(Tr::tr(
                        "None of these puzzles needs a wing, so there is nothing to practise.")));
            } else if (isVisible()) {
                emit practiceRequested({{.technique = chosen.technique}, puzzles});
            }
        });
}

} // namespace wings
