#include "ui/pages/learn/lesson_screen.h"

#include "store/store.h"
#include "text/tr.h"
#include "ui/pages/learn/recap_panel.h"
#include "ui/pages/learn/step_panel.h"
#include "ui/pages/round_panel.h"

#include <QStackedLayout>

#include <algorithm>

namespace wings {
namespace {

/// Sets the checks' positions apart from all else that the window's seed makes.
constexpr std::uint64_t checkStream = 0x1e550;
constexpr Cell cursorHome = Cell::at(4, 4);

Prose placeInCourse(const course::Chapter& chapter, const QString& id)
{
    if (chapter.lessons.size() == 1) {
        return chapter.title;
    }
    const auto place = std::ranges::find(chapter.lessons, id, &course::LessonOutline::id);
    return Prose(Tr::tr("%1 · lesson %2 of %3")
                     .arg(chapter.title.markup())
                     .arg(place - chapter.lessons.begin() + 1)
                     .arg(chapter.lessons.size()));
}

} // namespace

LessonScreen::LessonScreen(const Context& context, const course::Course& course)
    : BoardScreen(context.appearance),
      m_context(context),
      m_course(course),
      m_basics(
          new Button(context.appearance, ButtonStyle::Quiet, say(Tr::tr("Start with the basics")))),
      m_skip(new Button(context.appearance, ButtonStyle::Quiet, say(Tr::tr("Skip the check")))),
      m_panels(new QStackedLayout),
      m_steps(new StepPanel(context.appearance, board()))
{
    auto* all = new Button(context.appearance, ButtonStyle::Quiet, say(Tr::tr("All lessons")));
    tools().addWidget(m_basics);
    tools().addWidget(m_skip);
    tools().addWidget(all);
    panel().addLayout(m_panels);
    m_panels->addWidget(m_steps);
    setFocusProxy(&board());

    connect(all, &Button::clicked, this, [this] { emit requested(OpenLesson{}); });
    connect(m_basics, &Button::clicked, this,
            [this] { emit requested(OpenLesson{m_course.ids().front()}); });
    connect(m_skip, &Button::clicked, this, [this] { m_check->end(); });
    connect(m_steps, &StepPanel::stepReached, this, [this](int index) {
        m_context.store.course().reach(m_steps->run().lesson().outline.id, index);
        if (index == m_steps->run().stepCount()) {
            startCheck();
        }
    });
}

void LessonScreen::openLesson(const QString& id)
{
    const int step = m_context.store.course().lessons().value(id).step;
    course::LessonRun run(m_course.lesson(id), step);
    const bool wasAtCheck = step == run.stepCount();
    eyebrow().setProse(placeInCourse(*m_course.chapterOf(id), id));
    title().setProse(run.lesson().outline.title);
    m_basics->setVisible(id == m_course.opening().id);
    board().setCurrentCell(cursorHome);
    showPanel(m_steps);
    m_steps->start(std::move(run));
    if (wasAtCheck) {
        startCheck();
    }
}

void LessonScreen::openCard(const course::Chapter& chapter)
{
    showRecap(m_course.lesson(chapter.lessons.front().id).emblem);
    eyebrow().setProse(chapter.summary);
    title().setProse(chapter.title);
    m_basics->hide();
    m_recap->showCard(chapter);
}

void LessonScreen::showPanel(QWidget* shown)
{
    m_panels->setCurrentWidget(shown);
    m_skip->setVisible(shown == m_check);
}

void LessonScreen::startCheck()
{
    const course::LessonOutline& lesson = m_steps->run().lesson().outline;
    if (lesson.check.empty()) {
        finish(0, 0);
        return;
    }
    if (!m_check) {
        m_check = new RoundPanel(m_context, board(), Random::forItem(m_context.seed, checkStream));
        m_panels->addWidget(m_check);
        connect(m_check, &RoundPanel::changed, this, [this] {
            if (const Round& round = *m_check->round(); round.phase() == Round::Phase::Summary) {
                finish(round.rightCount(), round.answered());
            }
        });
    }
    m_context.store.course().reach(lesson.id, m_steps->run().stepCount());
    board().setCurrentCell(cursorHome);
    board().setFocus();
    showPanel(m_check);
    m_check->start({.plans = lesson.check});
}

void LessonScreen::finish(int right, int answered)
{
    const course::Lesson& lesson = m_steps->run().lesson();
    m_context.store.course().reach(lesson.outline.id, 0);
    m_context.store.course().finish(lesson.outline.id, lesson.outline.teaches);
    showRecap(lesson.emblem);
    m_recap->showEnding(lesson.outline, right, answered);
    emit lessonFinished();
}

void LessonScreen::showRecap(const Scene& scene)
{
    if (!m_recap) {
        m_recap = new RecapPanel(m_context.appearance, m_course);
        m_panels->addWidget(m_recap);
        connect(m_recap, &RecapPanel::requested, this, &LessonScreen::requested);
        connect(m_recap, &RecapPanel::checkRequested, this, &LessonScreen::startCheck);
    }
    showPanel(m_recap);
    board().setTarget(BoardWidget::Target::Nothing);
    board().setShowsSight(false);
    board().setKeepsCursor(false);
    board().setScene(scene);
}

} // namespace wings
