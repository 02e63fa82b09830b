#include "ui/pages/progress/progress_page.h"

#include "store/history/course_progress.h"
#include "store/store.h"
#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "tutor/progress/scheduler.h"
#include "tutor/progress/statistics.h"
#include "ui/pages/plain_screen.h"
#include "ui/pages/progress/day_chart.h"
#include "ui/pages/progress/mastery_grid.h"
#include "ui/panels/controls.h"
#include "ui/panels/file_choice.h"
#include "ui/panels/notice.h"
#include "ui/panels/prose_label.h"

#include <QLocale>

#include <algorithm>

namespace wings {
namespace {

constexpr std::size_t mostMistakes = 5;

QVBoxLayout* stackOf(QWidget* upper, QWidget* lower)
{
    auto* const stack = new QVBoxLayout;
    stack->setSpacing(0);
    stack->addWidget(upper);
    stack->addWidget(lower);
    return stack;
}

} // namespace

/// The cards of the Progress page. They stand side by side where there is room.
class Dashboard : public ScrollColumn {
    Q_OBJECT

public:
    explicit Dashboard(const Appearance& appearance);

    void showLessons(const QHash<QString, LessonProgress>& lessons);
    void present(const Learner& learner, const Statistics& statistics, QDate today);

signals:
    void practiceRequested(const wings::PlanLimits& /*limits*/);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// A row that becomes a column when the dashboard is narrower than `width`.
    struct Row {
        QBoxLayout* layout;
        int width;
    };

    QBoxLayout& addRow(int width);
    void reflow();
    ProseLabel* addFigure(QBoxLayout& row, const QString& caption);
    QVBoxLayout& addCard(QBoxLayout& row, int stretch, const QString& title,
                         const QString& caption);
    void addChart(QBoxLayout& row, DayChart* chart, const QString& title, const QString& caption);
    void listMistakes(const std::vector<MistakeCount>& mistakes);
    QWidget* makeMistakeRow(const MistakeCount& mistake);

    const Appearance& m_appearance;
    std::vector<Row> m_rows;
    ProseLabel* m_lessons;
    ProseLabel* m_stars;
    ProseLabel* m_finds;
    ProseLabel* m_played;
    ProseLabel* m_quickest;
    ProseLabel* m_answers;
    MasteryGrid* m_mastery;
    QVBoxLayout* m_mistakes;
    DayChart* m_accuracyChart;
    DayChart* m_timeChart;
};

Dashboard::Dashboard(const Appearance& appearance)
    : m_appearance(appearance),
      m_mastery(new MasteryGrid(appearance)),
      m_mistakes(new QVBoxLayout),
      m_accuracyChart(new DayChart(appearance, DayChart::Figure::Accuracy)),
      m_timeChart(new DayChart(appearance, DayChart::Figure::Seconds))
{
    column().setSpacing(metrics::cardGap);
    QBoxLayout& figures = addRow(640);
    m_lessons = addFigure(figures, Tr::tr("Lessons done"));
    m_stars = addFigure(figures, Tr::tr("Stars"));
    m_finds = addFigure(figures, Tr::tr("Found unaided"));
    m_played = addFigure(figures, Tr::tr("Wings used in play"));
    m_quickest = addFigure(figures, Tr::tr("Best time to find"));
    m_answers = new ProseLabel(appearance, TextStyle::Muted);
    column().addWidget(m_answers);

    addCard(addRow(0), 1, Tr::tr("Mastery by skill"),
            Tr::tr("A tick means mastered: at least %1 right answers, "
                   "with few recent misses or hints. Choose any tile to practise it.")
                .arg(Rating::solvedToMaster))
        .addWidget(m_mastery, 1);
    QVBoxLayout& mistakes = addCard(addRow(0), 1, Tr::tr("Commonest mistakes"),
                                    Tr::tr("A drill is a round made to tempt that mistake."));
    m_mistakes->setSpacing(metrics::cardGap);
    mistakes.addLayout(m_mistakes);
    mistakes.addStretch();

    QBoxLayout& charts = addRow(600);
    addChart(charts, m_accuracyChart, Tr::tr("Accuracy"),
             Tr::tr("The tutor aims for four right in five."));
    addChart(charts, m_timeChart, Tr::tr("Time to answer"),
             Tr::tr("The average on each day that you practised."));
    column().setStretchFactor(&charts, 1);

    connect(m_mastery, &MasteryGrid::skillChosen, this,
            [this](Skill skill) { emit practiceRequested({skill.technique, skill.kind}); });
    connect(&appearance, &Appearance::changed, this, &Dashboard::reflow);
}

void Dashboard::showLessons(const QHash<QString, LessonProgress>& lessons)
{
    int done = 0;
    int stars = 0;
    for (const LessonProgress& lesson : lessons) {
        done += lesson.done ? 1 : 0;
        stars += lesson.stars;
    }
    m_lessons->setUserText(QLocale().toString(done));
    m_stars->setUserText(QLocale().toString(stars));
}

void Dashboard::present(const Learner& learner, const Statistics& statistics, QDate today)
{
    const std::optional<std::chrono::milliseconds> quickest = statistics.quickestFind();
    const Tally& total = statistics.total();
    m_finds->setUserText(QLocale().toString(statistics.finds().right));
    const Tally& play = statistics.play();
    m_played->setUserText(play.answers == 0
                              ? Tr::tr("Not yet")
                              : Tr::tr("%L1 of %L2").arg(play.right).arg(play.answers));
    m_quickest->setUserText(quickest ? clockText(*quickest) : Tr::tr("Not yet"));
    QStringList answers;
    if (total.answers > 0) {
        answers << Tr::tr("%Ln answer(s)", nullptr, total.answers)
                << Tr::tr("%1% right first time").arg(qRound(total.accuracy() * 100));
    }
    if (const int streak = statistics.streak(today); streak > 1) {
        answers << Tr::tr("%n days in a row", nullptr, streak);
    }
    m_answers->setUserText(answers.join(" · "));
    m_mastery->setLearner(learner);
    listMistakes(statistics.mistakes());
    m_accuracyChart->setDays(statistics.days());
    m_timeChart->setDays(statistics.days());
}

void Dashboard::resizeEvent(QResizeEvent* event)
{
    reflow();
    ScrollColumn::resizeEvent(event);
}

QBoxLayout& Dashboard::addRow(int width)
{
    auto* const row = new QBoxLayout(QBoxLayout::LeftToRight);
    row->setSpacing(metrics::cardGap);
    column().addLayout(row);
    m_rows.push_back({row, width});
    return *row;
}

void Dashboard::reflow()
{
    for (const Row& row : m_rows) {
        row.layout->setDirection(width() < m_appearance.scaled(row.width)
                                     ? QBoxLayout::TopToBottom
                                     : QBoxLayout::LeftToRight);
    }
}

ProseLabel* Dashboard::addFigure(QBoxLayout& row, const QString& caption)
{
    auto* const value = new ProseLabel(m_appearance, TextStyle::Title);
    auto* const card = new Card;
    card->column().setContentsMargins(metrics::margin, metrics::cardGap, metrics::margin,
                                      metrics::cardGap);
    card->column().addLayout(
        stackOf(new ProseLabel(m_appearance, TextStyle::Caption, say(caption)), value));
    row.addWidget(card, 1);
    return value;
}

QVBoxLayout& Dashboard::addCard(QBoxLayout& row, int stretch, const QString& title,
                                const QString& caption)
{
    auto* const card = new Card;
    card->column().addLayout(
        stackOf(new ProseLabel(m_appearance, TextStyle::Subheading, say(title)),
                new ProseLabel(m_appearance, TextStyle::Caption, say(caption))));
    card->column().setSpacing(metrics::cardGap);
    row.addWidget(card, stretch);
    return card->column();
}

void Dashboard::addChart(QBoxLayout& row, DayChart* chart, const QString& title,
                         const QString& caption)
{
    chart->setAccessibleName(title);
    addCard(row, 1, title, caption).addWidget(chart, 1);
}

void Dashboard::listMistakes(const std::vector<MistakeCount>& mistakes)
{
    clearLayout(*m_mistakes);
    for (const MistakeCount& mistake :
         std::span(mistakes).first(std::min(mistakes.size(), mostMistakes))) {
        m_mistakes->addWidget(makeMistakeRow(mistake));
    }
    if (mistakes.empty()) {
        m_mistakes->addWidget(
            new ProseLabel(m_appearance, TextStyle::Muted, say(Tr::tr("None so far. Well done."))));
    }
}

QWidget* Dashboard::makeMistakeRow(const MistakeCount& mistake)
{
    const Prose title(titleOf(mistake.verdict));
    const QString technique = nameOf(mistake.skill.technique);
    const QString often =
        Tr::tr("%Ln time(s), last on the %1", nullptr, mistake.count).arg(technique);
    auto* const drill = new Button(m_appearance, ButtonStyle::Compact, say(Tr::tr("Drill")));
    drill->setAccessibleDescription(m_appearance.plain(title));
    connect(drill, &Button::clicked, this, [this, mistake] {
        emit practiceRequested({mistake.skill.technique, mistake.skill.kind, {}, mistake.verdict});
    });

    auto* const widget = new QWidget;
    auto* const row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->addLayout(stackOf(new ProseLabel(m_appearance, TextStyle::Body, title),
                           new ProseLabel(m_appearance, TextStyle::Caption, Prose(often))),
                   1);
    row->addWidget(drill);
    return widget;
}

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

#include "progress_page.moc"
