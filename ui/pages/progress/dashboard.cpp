#include "ui/pages/progress/dashboard.h"

#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "ui/pages/progress/day_chart.h"
#include "ui/pages/progress/mastery_grid.h"

#include <QLocale>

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

} // namespace wings
