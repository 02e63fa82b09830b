#include "ui/pages/library/library_view.h"

#include "store/database/background.h"
#include "store/store.h"
#include "techniques/catalogue.h"
#include "text/tr.h"
#include "ui/pages/library/collection_list.h"
#include "ui/pages/library/filter_bar.h"
#include "ui/pages/library/library_model.h"
#include "ui/pages/library/menu_button.h"
#include "ui/pages/library/organise_actions.h"
#include "ui/pages/library/presentation.h"
#include "ui/pages/library/puzzle_list.h"
#include "ui/panels/background_task.h"
#include "ui/panels/file_choice.h"
#include "ui/panels/notice.h"
#include "ui/panels/prose_label.h"

#include <QLocale>
#include <QMenu>
#include <QPlainTextEdit>
#include <QProgressBar>

#include <algorithm>

namespace wings {
namespace {

/// Enough for many rounds, and few enough to gather at once.
constexpr int puzzlesToPractise = 200;

QString addedSentence(int added)
{
    if (added == 0) {
        return Tr::tr("No puzzle was added.");
    }
    return Tr::tr("%Ln puzzle(s) (was|were) added.", nullptr, added);
}

QString addedBesidesSentence(int added)
{
    if (added == 0) {
        return Tr::tr("One puzzle was opened, and no other was added.");
    }
    return Tr::tr("One puzzle was opened, and %Ln more (was|were) added.", nullptr, added);
}

QString sentencesOf(const ImportReport& report)
{
    QStringList sentences{report.metOpened ? addedBesidesSentence(report.added)
                                           : addedSentence(report.added)};
    if (report.updated > 0) {
        sentences.append(
            Tr::tr("Newer work arrived for %Ln of your puzzles.", nullptr, report.updated));
    }
    if (report.repeats > 0) {
        sentences.append(Tr::tr("%Ln repeat(s) (was|were) skipped.", nullptr, report.repeats));
    }
    if (!report.problem.isEmpty()) {
        sentences.append(report.problem);
    }
    if (report.bad > 0) {
        sentences.append(Tr::tr("%Ln could not be used:", nullptr, report.bad));
    }
    return sentences.join(' ');
}

QString listOfBadLines(const ImportReport& report)
{
    QStringList lines;
    for (const BadLine& bad : report.badLines) {
        const QString label = Tr::tr("Line %1").arg(bad.line);
        const bool isLocated = bad.line == 0 || bad.message.startsWith(label);
        const QString text = isLocated ? bad.message : label + ": " + bad.message;
        lines.append(bad.file.isEmpty() ? text : Tr::tr("%1: %2").arg(bad.file, text));
    }
    if (report.bad > lines.size()) {
        lines.append(Tr::tr("Only the first %L1 are listed.").arg(lines.size()));
    }
    return lines.join('\n');
}

QString whatIsLeftOutOf(const QuestionSet& set, bool isCut)
{
    constexpr int mostNamed = 3;
    QStringList lines;
    if (isCut) {
        lines << Tr::tr("Only the first %1 that are listed are taken.").arg(mostInSet);
    }
    if (!set.faults.isEmpty()) {
        lines << Tr::tr("%n puzzle(s) (is|are) left out:", nullptr, set.faults.size());
    }
    for (const QString& fault : set.faults.mid(0, mostNamed)) {
        lines << shortened(fault);
    }
    return lines.join('\n') + (set.faults.size() > mostNamed ? QStringLiteral(" …") : QString());
}

} // namespace

/// An import's progress, and then its report. It is hidden while there is neither.
class ImportPanel : public Card {
public:
    ImportPanel(const Appearance& appearance, Importer& importer);

private:
    void showStart(const QString& source);
    void showProgress(int percent, int added);
    void showReport(const ImportReport& report);

    const Appearance& m_appearance;
    ProseLabel* m_title;
    ProseLabel* m_detail;
    Button* m_button;
    QProgressBar* m_bar;
    QPlainTextEdit* m_badLines;
};

ImportPanel::ImportPanel(const Appearance& appearance, Importer& importer)
    : m_appearance(appearance),
      m_title(new ProseLabel(appearance, TextStyle::Subheading)),
      m_detail(new ProseLabel(appearance, TextStyle::Muted)),
      m_button(new Button(appearance, ButtonStyle::Compact)),
      m_bar(new QProgressBar),
      m_badLines(new QPlainTextEdit)
{
    auto* const words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(m_title);
    words->addWidget(m_detail);
    auto* const top = new QHBoxLayout;
    top->addLayout(words, 1);
    top->addWidget(m_button, 0, Qt::AlignTop);
    column().addLayout(top);
    column().addWidget(m_bar);
    column().addWidget(m_badLines);

    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(Tr::tr("Progress of the import"));
    m_badLines->setReadOnly(true);
    m_badLines->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_badLines->setAccessibleName(Tr::tr("Lines that could not be used"));
    hide();

    connect(m_button, &Button::clicked, this, [this, &importer] {
        importer.cancel();
        setVisible(importer.isRunning());
    });
    connect(&importer, &Importer::started, this, &ImportPanel::showStart);
    connect(&importer, &Importer::progressed, this, &ImportPanel::showProgress);
    connect(&importer, &Importer::finished, this, &ImportPanel::showReport);
}

void ImportPanel::showStart(const QString& source)
{
    m_title->setUserText(Tr::tr("Importing %1").arg(shortened(source)));
    m_button->setLabel(say(Tr::tr("Cancel")));
    m_badLines->hide();
    m_bar->show();
    showProgress(0, 0);
    show();
}

void ImportPanel::showProgress(int percent, int added)
{
    m_bar->setValue(percent);
    m_detail->setUserText(Tr::tr("%L1 added so far. You can go on working meanwhile.").arg(added));
}

void ImportPanel::showReport(const ImportReport& report)
{
    const QString title =
        report.problem.isEmpty() ? Tr::tr("Import finished") : Tr::tr("Import stopped");
    m_title->setUserText(report.cancelled ? Tr::tr("Import cancelled") : title);
    m_detail->setUserText(sentencesOf(report));
    m_button->setLabel(say(Tr::tr("Close")));
    m_bar->hide();
    m_badLines->setPlainText(listOfBadLines(report));
    m_badLines->setFixedHeight(m_appearance.scaled(std::min(report.bad, 3) * 20 + 28));
    m_badLines->setVisible(report.bad > 0);
    show();
    announce(*this, m_title->plainText() + ". " + m_detail->plainText());
}

LibraryView::LibraryView(const Context& context)
    : m_appearance(context.appearance),
      m_settings(context.settings),
      m_library(context.store.library()),
      m_organiser(m_library.organiser()),
      m_seed(context.seed),
      m_model(new LibraryModel(context, this)),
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
    column->addWidget(makeFilterRow());
    column->addWidget(m_import);
    column->addWidget(m_notice);
    column->addWidget(makeLists(), 1);
    column->addWidget(makeActionRow());
    for (Button* const button : m_needPuzzles) {
        button->setEnabled(false);
    }
    showWhatHasUse();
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
    // While it is empty it has no height, and so is never painted itself.
    afterPaint(*parentWidget(), [this] { refresh(); });
}

QWidget* LibraryView::makeFilterRow()
{
    m_filterRow = new QWidget;
    auto* const row = new QHBoxLayout(m_filterRow);
    row->setContentsMargins({});
    row->setSpacing(metrics::gap);
    row->addWidget(m_filterBar, 1);
    m_needPuzzles.push_back(addButton(*row, Tr::tr("Export…"), &LibraryView::chooseExport));
    return m_filterRow;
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
    m_practise = addButton(*row, {}, &LibraryView::practise);
    m_teach =
        new MenuButton(m_appearance, Tr::tr("Teach"), [this](QMenu& menu) { fillTeachMenu(menu); });
    row->addWidget(m_teach);
    auto* const organise = new MenuButton(m_appearance, Tr::tr("Organise"),
                                          [this](QMenu& menu) { m_organising->fillMenu(menu); });
    row->addWidget(organise);
    m_next = addButton(*row, Tr::tr("Next unsolved"), &LibraryView::openNextUnsolved);
    m_open = addButton(*row, Tr::tr("Open"), &LibraryView::openCurrent);
    m_needPuzzles.insert(m_needPuzzles.end(), {m_practise, m_teach, organise, m_next, m_open});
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
            showWhatHasUse();
            showActions();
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
    showWhatHasUse();
    if (!isEmpty && window()->focusWidget() == m_lists) {
        m_list->setFocus();
    }
    showActions();
    showCount();
    emit listed();
}

void LibraryView::showWhatHasUse()
{
    const bool hasPuzzles = !m_library.isEmpty() || m_collections->showsDeleted();
    m_filterRow->setVisible(hasPuzzles);
    m_actions->setVisible(hasPuzzles);
    // The survey lists what was just deleted a moment later, and the focus must have a place.
    m_lists->setVisible(hasPuzzles || !m_collections->isHidden() || canUndo());
    m_lists->setMinimumHeight(m_appearance.scaled(hasPuzzles ? 150 : 96));
}

void LibraryView::showActions()
{
    const bool isDeleted = m_model->listsDeleted();
    const bool isSet = m_collections->isSetChosen();
    // To practise would show which wings these puzzles need.
    m_practise->setVisible(isSet || (!isDeleted && !m_settings.get(options::hidesTags)));
    m_practise->setLabel(say(isSet ? Tr::tr("Take as a round") : Tr::tr("Practise their wings")),
                         say(Tr::tr("Practise")));
    m_teach->setVisible(m_collections->isCollectionChosen());
    m_next->setVisible(!isDeleted && !isSet);
    m_filterBar->setOffersOrders(!isSet);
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
        return say(Tr::tr("What you delete can be brought back for %n day(s).", nullptr,
                          Organiser::daysKept));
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
        if (entry->task.isEmpty()) {
            emit puzzleChosen(entry->id);
        } else {
            withSet(entry->collection, {entry->id},
                    [this](const QuestionSet& set) { emit requested(TakeSet{set}); });
        }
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
    if (m_collections->isSetChosen()) {
        withListedSet([this](const QuestionSet& set) { emit requested(TakeSet{set}); });
        return;
    }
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
                emit requested(Practise{{.technique = wing}, puzzles});
            }
        });
}

void LibraryView::fillTeachMenu(QMenu& menu)
{
    menu.addAction(Tr::tr("Present on the whole screen"), this, [this] {
        withListedSet([this](const QuestionSet& set) {
            (new Presentation(m_settings, set, *this))->showFullScreen();
        });
    });
    menu.addAction(Tr::tr("Make a worksheet…"), this, [this] {
        withListedSet([this](const QuestionSet& set) { emit requested(MakeWorksheet{set}); });
    });
}

void LibraryView::withListedSet(const SetUse& use)
{
    // The rows on show may still be those of the last search.
    whenDone(m_library.find(filter()), this,
             [this, use, name = filter().collection.value_or(QString())](
                 std::vector<PuzzleId> ids) { withSet(name, std::move(ids), use); });
}

void LibraryView::withSet(const QString& name, std::vector<PuzzleId> ids, const SetUse& use)
{
    const bool isCut = std::ssize(ids) > mostInSet;
    ids.resize(std::min<std::size_t>(ids.size(), mostInSet));
    const int number = ++m_setsAsked;
    whenDone(m_library.questionSet(name, std::move(ids)), this, [=, this](const QuestionSet& set) {
        const auto goOn = [this, use, set] {
            m_notice->dismiss();
            use(set);
        };
        if (number != m_setsAsked || !isVisible()) {
            return;
        }
        if (!isCut && set.faults.isEmpty() && !set.questions.empty()) {
            goOn();
            return;
        }
        m_notice->tellPlain(Notice::Mood::Neutral, {}, whatIsLeftOutOf(set, isCut));
        if (const auto count = static_cast<int>(set.questions.size()); count > 0) {
            m_notice->offer(Prose(Tr::tr("Go on with %n position(s)", nullptr, count)), goOn)
                ->setFocus();
        }
    });
}

} // namespace wings
