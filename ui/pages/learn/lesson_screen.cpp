#include "ui/pages/learn/lesson_screen.h"

#include "store/store.h"
#include "text/tr.h"
#include "ui/pages/learn/recap_panel.h"
#include "ui/pages/learn/step_panel.h"
#include "ui/pages/round_panel.h"

#include <QStackedLayout>

#include <algorithm>
#include <bit>

namespace wings {
namespace {

/// These set the checks and the fresh boards apart from all else that the window's seed makes.
constexpr std::uint64_t checkStream = 0x1e550;
constexpr std::uint64_t boardStream = 0x1e551;
constexpr Cell cursorHome = Cell::at(4, 4);

Prose placeInCourse(const course::Chapter& chapter, const QString& id)
{
    using Part = course::LessonOutline::Part;
    const auto lesson = std::ranges::find(chapter.lessons, id, &course::LessonOutline::id);
    const auto first =
        std::ranges::find(chapter.lessons, lesson->part, &course::LessonOutline::part);
    const auto count =
        std::ranges::count(chapter.lessons, lesson->part, &course::LessonOutline::part);
    if (count == 1) {
        return chapter.title;
    }
    const QString place = lesson->part == Part::Lesson ? Tr::tr("%1 · lesson %2 of %3")
                                                       : Tr::tr("%1 · finding, %2 of %3");
    return Prose(place.arg(chapter.title.markup()).arg(lesson - first + 1).arg(count));
}

} // namespace

LessonScreen::LessonScreen(const Context& context, const course::Course& course)
    : BoardScreen(context.appearance),
      m_context(context),
      m_course(course),
      m_boards(Random::forItem(context.seed, boardStream)),
      m_skip(new Button(context.appearance, ButtonStyle::Quiet, say(Tr::tr("Skip the check")))),
      m_panels(new QStackedLayout),
      m_steps(new StepPanel(context.appearance, board()))
{
    auto* all = new Button(context.appearance, ButtonStyle::Quiet, say(Tr::tr("All lessons")));

    tools().addWidget(m_skip);
    tools().addWidget(all);
    panel().addLayout(m_panels);
    m_panels->addWidget(m_steps);
    setFocusProxy(&board());

    connect(all, &Button::clicked, this, [this] { emit requested(OpenLesson{}); });

    connect(m_skip, &Button::clicked, this, [this] { m_check->end(); });
    connect(m_steps, &StepPanel::stepReached, this, [this](int index) {
        m_context.store.course().reach(m_lesson.outline.id, index, m_steps->run().unaidedSteps());
        if (index == m_steps->run().stepCount()) {
            startCheck(Start::Afresh);
        }
    });
}

void LessonScreen::openLesson(const QString& id)
{
    const LessonProgress progress = m_context.store.course().lessons().value(id);
    m_lesson = m_course.lesson(id, m_boards.next());
    eyebrow().setProse(placeInCourse(*m_course.chapterOf(id), id));
    title().setProse(m_lesson.outline.title);
    board().setCurrentCell(cursorHome);
    if (!m_lesson.steps.empty()) {
        showPanel(m_steps);
        m_steps->start(course::LessonRun(m_lesson, progress.step, progress.unaided));
    }
    if (progress.step == std::ssize(m_lesson.steps)) {
        startCheck(Start::WhereLeft);
    }
}

void LessonScreen::openEnding(const QString& id)
{
    const course::Chapter& chapter = *m_course.chapterOf(id);
    const course::LessonOutline& lesson = *m_course.outline(id);
    showRecap(m_course.emblemOf(chapter));
    eyebrow().setProse(placeInCourse(chapter, id));
    title().setProse(lesson.title);
    m_recap->showEnding(lesson, Round({}, 0), m_context.store.course().lessons().value(id).stars);
}

void LessonScreen::openCard(const course::Chapter& chapter)
{
    showRecap(m_course.emblemOf(chapter));
    eyebrow().setProse(chapter.summary);
    title().setProse(chapter.title);

    m_recap->showCard(chapter);
}

void LessonScreen::showPanel(QWidget* shown)
{
    board().clearTool();
    m_panels->setCurrentWidget(shown);
    m_skip->setVisible(shown == m_check && !m_lesson.steps.empty());
}

std::uint32_t LessonScreen::unaidedSteps() const
{
    return m_lesson.steps.empty() ? 0 : m_steps->run().unaidedSteps();
}

void LessonScreen::startCheck(Start start)
{
    const course::LessonOutline& lesson = m_lesson.outline;
    if (lesson.check.empty()) {
        finish(Round({}, 0));
        return;
    }
    if (!m_check) {
        m_check = new RoundPanel(m_context, board(), Random::forItem(m_context.seed, checkStream));
        m_panels->addWidget(m_check);
        connect(m_check, &RoundPanel::changed, this, [this] {
            if (const Round& round = *m_check->round(); round.phase() == Round::Phase::Summary) {
                finish(round);
            }
        });
    }
    m_context.store.course().reach(lesson.id, static_cast<int>(m_lesson.steps.size()),
                                   unaidedSteps());
    board().setCurrentCell(cursorHome);
    board().setFocus();
    showPanel(m_check);
    m_check->keepAsCheckOf(lesson.id);
    if (std::optional<Round> left = m_check->unfinished();
        start == Start::WhereLeft && left && left->choice().plans == lesson.check) {
        m_check->resume(std::move(*left));
    } else {
        m_check->start({.plans = lesson.check});
    }
}

void LessonScreen::finish(const Round& check)
{
    const course::LessonOutline& lesson = m_lesson.outline;
    const int stars =
        course::starsFor(m_lesson, std::popcount(unaidedSteps()) + check.unaidedCount());
    m_context.store.course().reach(lesson.id, 0);
    m_context.store.course().finish(lesson.id, lesson.teaches, stars);
    showRecap(m_lesson.steps.empty() ? check.closingScene() : m_lesson.emblem);
    m_recap->showEnding(lesson, check, stars);
    emit lessonFinished();
}

void LessonScreen::showRecap(const Scene& scene)
{
    if (!m_recap) {
        m_recap = new RecapPanel(m_context.appearance, m_course);
        m_panels->addWidget(m_recap);
        connect(m_recap, &RecapPanel::requested, this, &LessonScreen::requested);
        connect(m_recap, &RecapPanel::checkRequested, this, [this] { startCheck(Start::Afresh); });
    }
    showPanel(m_recap);
    board().setScene(scene);
}

} // namespace wings
