#include "ui/pages/progress/progress_page.h"

#include "store/store.h"
#include "text/tr.h"
#include "ui/pages/plain_screen.h"
#include "ui/pages/progress/dashboard.h"
#include "ui/panels/file_choice.h"
#include "ui/panels/notice.h"

#include <algorithm>

namespace wings {

ProgressPage::ProgressPage(const Context& context)
    : m_appearance(context.appearance),
      m_store(context.store),
      m_export(new Button(m_appearance, ButtonStyle::Secondary, say(Tr::tr("Export…")))),
      m_reset(new Button(m_appearance, ButtonStyle::Secondary, say(Tr::tr("Reset…")))),
      m_notice(new Notice(m_appearance)),
      m_loading(new ProseLabel(m_appearance, TextStyle::Muted))
{
    m_welcome = makeWelcome();
    m_loading->setAlignment(Qt::AlignCenter);
    auto* const screen =
        new PlainScreen(m_appearance, say(Tr::tr("From your lessons, practice and games")),
                        say(Tr::tr("Progress")));
    screen->tools().addWidget(m_export);
    screen->tools().addWidget(m_reset);
    screen->body().addWidget(m_notice);
    screen->body().addWidget(m_loading, 1);
    screen->body().addWidget(m_welcome, 1);
    m_body = &screen->body();
    fillWith(screen);

    connect(m_export, &Button::clicked, this, &ProgressPage::chooseExport);
    connect(m_reset, &Button::clicked, this, &ProgressPage::askToReset);
    connect(&m_store.attempts(), &AttemptLog::changed, this, &ProgressPage::refresh);
}

void ProgressPage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    // A long log is left to the window, which has it read once the first page is painted.
    if (m_store.attempts().isLoaded()) {
        m_store.attempts().refresh();
    }
    if (!m_store.attempts().isLoaded()) {
        refresh();
    }
}

QWidget* ProgressPage::makeWelcome()
{
    auto* const title =
        new ProseLabel(m_appearance, TextStyle::Heading, say(Tr::tr("Nothing to show yet")));
    auto* const text = new ProseLabel(m_appearance, TextStyle::Muted,
                                      say(Tr::tr("Take the first lesson, or answer a round of ten "
                                                 "questions.\n\nThis page will then show "
                                                 "what you have mastered, how you improve from day "
                                                 "to day, and which mistakes to work on.")));
    auto* const learn =
        new Button(m_appearance, ButtonStyle::Secondary, say(Tr::tr("Go to the lessons")));
    auto* const practise =
        new Button(m_appearance, ButtonStyle::Primary, say(Tr::tr("Start a round")));
    connect(learn, &Button::clicked, this, [this] { emit requested(OpenLesson{}); });
    connect(practise, &Button::clicked, this, [this] { emit requested(Practise{}); });

    auto* const buttons = new QHBoxLayout;
    buttons->addWidget(learn);
    buttons->addWidget(practise);
    auto* const card = new Card;
    card->column().addWidget(title);
    card->column().addWidget(text);
    card->column().addSpacing(metrics::gap);
    card->column().addLayout(buttons);

    auto* const welcome = new QWidget;
    auto* const grid = new QGridLayout(welcome);
    grid->addWidget(card, 1, 1);
    grid->setRowStretch(0, 2);
    grid->setRowStretch(2, 3);
    for (const int column : {0, 1, 2}) {
        grid->setColumnStretch(column, column == 1 ? 2 : 1);
    }
    return welcome;
}

void ProgressPage::refresh()
{
    if (!isVisible()) {
        return;
    }
    const AttemptLog& log = m_store.attempts();
    const bool hasAnswers = log.isLoaded() && log.statistics().total().answers > 0;
    const QHash<QString, LessonProgress> lessons = m_store.course().lessons();
    const bool hasProgress =
        hasAnswers || (log.isLoaded() && std::ranges::any_of(lessons, &LessonProgress::done));
    m_loading->setProse(log.isLoaded() ? Prose() : say(Tr::tr("Reading your history…")));
    m_welcome->setVisible(log.isLoaded() && !hasProgress);
    m_export->setVisible(hasAnswers);
    m_reset->setVisible(hasAnswers || !lessons.isEmpty());
    if (hasProgress) {
        dashboard().show();
        dashboard().showLessons(lessons);
        dashboard().present(log.learner(), log.statistics(), m_store.now().toLocalTime().date());
    } else if (m_dashboard) {
        m_dashboard->hide();
    }
}

Dashboard& ProgressPage::dashboard()
{
    if (!m_dashboard) {
        m_dashboard = new Dashboard(m_appearance);
        m_body->addWidget(m_dashboard, 1);
        connect(m_dashboard, &Dashboard::practiceRequested, this,
                [this](const PlanLimits& limits) { emit requested(Practise{limits}); });
    }
    return *m_dashboard;
}

void ProgressPage::chooseExport()
{
    chooseCsvFile(
        *this, Tr::tr("Export your answers"), "progress.csv", [this](const QString& path) {
            tellOutcome(*m_notice, Tr::tr("Exporting…"), m_store.attempts().exportCsv(path));
        });
}

void ProgressPage::askToReset()
{
    m_notice->tell(
        Notice::Mood::Bad, say(Tr::tr("Reset your progress?")),
        say(Tr::tr("The tutor will forget your answers, the lessons that you have done, and "
                   "any round or typing that you have not finished. Your puzzles stay, and a "
                   "backup is kept.")));
    m_notice
        ->offer(say(Tr::tr("Keep my progress")),
                [this] {
                    m_reset->setFocus();
                    m_notice->dismiss();
                })
        ->setFocus();
    m_notice->offer(say(Tr::tr("Back up and reset")), [this] {
        tellOutcome(*m_notice, Tr::tr("Making a backup…"), m_store.attempts().reset());
    });
}

} // namespace wings
