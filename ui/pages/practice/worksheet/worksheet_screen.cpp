#include "ui/pages/practice/worksheet/worksheet_screen.h"

#include "text/tr.h"
#include "ui/pages/practice/worksheet/worksheet_job.h"
#include "ui/panels/choice_row.h"
#include "ui/panels/file_choice.h"
#include "ui/panels/notice.h"
#include "ui/panels/wing_chooser.h"

#include <QPrinter>
#include <QProgressBar>

namespace wings {
namespace {

constexpr std::array questionCounts{4, 8, 12, 24, 48};
constexpr std::array kindsOnPaper{QuestionKind::Strike, QuestionKind::Find};
/// The option after those.
constexpr int asTheSetDoes = kindsOnPaper.size();

std::vector<Prose> countOptions()
{
    std::vector<Prose> options;
    options.reserve(questionCounts.size());
    for (const int count : questionCounts) {
        options.emplace_back(QString::number(count));
    }
    return options;
}

} // namespace

WorksheetScreen::WorksheetScreen(const Context& context)
    : FormScreen(context.appearance, say(Tr::tr("Practice")), say(Tr::tr("Make a worksheet"))),
      m_appearance(context.appearance),
      m_random(Random::forItem(context.seed, 1)),
      m_source(new ProseLabel(m_appearance)),
      m_kind(
          new ChoiceRow(m_appearance, Tr::tr("Ask"),
                        {say(Tr::tr("What a marked pattern strikes")),
                         say(Tr::tr("To find it first")), say(Tr::tr("Either, by its question"))})),
      m_wing(new WingChooser(m_appearance, Tr::tr("Mixed"))),
      m_count(new ChoiceRow(m_appearance, Tr::tr("Questions, four to a page"), countOptions())),
      m_difficulty(makeDifficultyRow(m_appearance, Tr::tr("Easy to hard"))),
      m_moreChoices(new FoldedChoices(m_appearance, {m_count, m_difficulty})),
      m_notice(new Notice(m_appearance)),
      m_progress(new QProgressBar),
      m_cancel(new Button(m_appearance, ButtonStyle::Secondary, say(Tr::tr("Cancel")))),
      m_print(new Button(m_appearance, ButtonStyle::Secondary, say(Tr::tr("Print…")))),
      m_save(new Button(m_appearance, ButtonStyle::Primary, say(Tr::tr("Save as PDF…"))))
{
    arrange();
    m_wing->setIndex(1);
    m_count->setIndex(2);
    m_progress->setAccessibleName(Tr::tr("Progress of the worksheet"));
    m_progress->setTextVisible(false);
    setBusy(false);
    setFocusProxy(m_save);

    connect(m_save, &Button::clicked, this, &WorksheetScreen::save);
    connect(m_print, &Button::clicked, this, &WorksheetScreen::print);
    connect(m_cancel, &Button::clicked, &m_work, &QFutureWatcherBase::cancel);
    connect(&m_work, &QFutureWatcherBase::progressRangeChanged, m_progress,
            &QProgressBar::setRange);
    connect(&m_work, &QFutureWatcherBase::progressValueChanged, m_progress,
            &QProgressBar::setValue);
    connect(&m_work, &QFutureWatcherBase::finished, this, &WorksheetScreen::report);
}

WorksheetScreen::~WorksheetScreen()
{
    m_work.cancel();
    m_work.waitForFinished();
}

void WorksheetScreen::arrange()
{
    QVBoxLayout& column = addCard(say(Tr::tr("Questions on paper")));
    column.addWidget(m_source);
    column.addWidget(m_kind);
    column.addWidget(m_wing);
    column.addWidget(m_moreChoices);
    column.addWidget(m_notice);
    auto* actions = new QHBoxLayout;
    column.addLayout(actions);
    actions->addWidget(m_progress, 1);
    actions->addStretch();
    for (Button* action : {m_cancel, m_print, m_save}) {
        actions->addWidget(action);
    }

    auto* back = new Button(m_appearance, ButtonStyle::Compact, say(Tr::tr("Back to practice")));
    tools().addWidget(back);
    connect(back, &Button::clicked, this, &WorksheetScreen::left);
}

void WorksheetScreen::offerFor(QuestionSet set)
{
    m_set = std::move(set);
    const auto count = static_cast<int>(m_set.questions.size());
    const QString source =
        count > 0
            ? Tr::tr("It has the %n position(s) of “%1”, in order.", nullptr, count).arg(m_set.name)
            : Tr::tr("Each question is on a new puzzle.");
    m_source->setUserText(
        source + ' ' +
        Tr::tr("The answers follow on pages of their own, each with its reasoning."));
    m_wing->setVisible(count == 0);
    m_moreChoices->setVisible(count == 0);
    m_kind->setOptionVisible(asTheSetDoes, count > 0);
    if (count > 0) {
        m_kind->setIndex(asTheSetDoes);
    }
    if (m_work.isFinished()) {
        m_notice->dismiss();
    }
}

WorksheetOrder WorksheetScreen::nextOrder()
{
    const int kind = m_kind->index();
    return {.technique = m_wing->wing(),
            .difficulty = m_difficulty->among(difficulties),
            .count = m_set.questions.empty() ? questionCounts.at(m_count->index())
                                             : static_cast<int>(m_set.questions.size()),
            .seed = m_random.next(),
            .kind = kind == asTheSetDoes ? std::nullopt : std::optional(kindsOnPaper.at(kind)),
            .set = m_set};
}

void WorksheetScreen::save()
{
    const SaveOffer offer{
        Tr::tr("Save the worksheet"), Tr::tr("worksheet") + ".pdf", {Tr::tr("PDF files (*.pdf)")}};
    chooseFileToSave(*this, offer, [this](const QString& path, qsizetype /*filter*/) {
        watch(saveWorksheet(nextOrder(), m_appearance.wording(), path),
              say(Tr::tr("The worksheet was cancelled, and nothing was saved.")));
    });
}

void WorksheetScreen::print()
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    choosePrinter(*this, printer, [this, printer] {
        watch(printWorksheet(nextOrder(), m_appearance.wording(), printer),
              say(Tr::tr("The worksheet was cancelled. Its first pages may still be printed.")));
    });
}

void WorksheetScreen::watch(const QFuture<Outcome>& work, const Prose& ifCancelled)
{
    m_ifCancelled = ifCancelled;
    m_progress->reset();
    m_work.setFuture(work);
    setBusy(true);
    m_cancel->setFocus();
    m_notice->tell(Notice::Mood::Neutral, {}, say(Tr::tr("Making the worksheet…")));
}

void WorksheetScreen::report()
{
    const bool hadFocus = m_cancel->hasFocus();
    setBusy(false);
    if (hadFocus) {
        m_save->setFocus();
    }
    if (m_work.isCanceled()) {
        m_notice->tell(Notice::Mood::Neutral, {}, m_ifCancelled);
        return;
    }
    const Outcome outcome = m_work.result();
    m_notice->tellPlain(outcome.succeeded ? Notice::Mood::Good : Notice::Mood::Bad, {},
                        outcome.message);
}

void WorksheetScreen::setBusy(bool busy)
{
    m_progress->setVisible(busy);
    m_cancel->setVisible(busy);
    m_print->setVisible(!busy);
    m_save->setVisible(!busy);
}

} // namespace wings
