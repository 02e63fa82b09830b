#include "ui/pages/learn/lesson_screen.h"

#include "store/store.h"
#include "text/tr.h"
#include "tutor/course/course.h"
#include "tutor/quiz/round.h"
#include "ui/pages/learn/path_node.h"
#include "ui/pages/learn/step_panel.h"
#include "ui/pages/request.h"
#include "ui/pages/round_panel.h"
#include "ui/panels/controls.h"
#include "ui/panels/notice.h"

#include <QStackedLayout>

#include <algorithm>
#include <bit>
#include <cassert>

namespace wings {
namespace {

bool isPoorScore(int right, int answered)
{
    return 2 * right < answered;
}

QString headingForScore(int right, int answered)
{
    if (answered == 0) {
        return Tr::tr("In short");
    }
    if (isPoorScore(right, answered)) {
        return Tr::tr("Worth another try");
    }
    return right == answered ? Tr::tr("Well done") : Tr::tr("Nearly there");
}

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

/// What to remember, of a lesson or of a whole technique, and where to go from there.
class RecapPanel : public QWidget {
    Q_OBJECT

public:
    RecapPanel(const Appearance& appearance, const course::Course& course);

    /// The end of a lesson, with what it gained. Its chapter's last brings the recap card.
    /// After a poor score it leads with another try.
    void showEnding(const course::LessonOutline& lesson, const Round& check, int stars);
    void showCard(const course::Chapter& chapter);

signals:
    void requested(const wings::Request& /*request*/);
    /// The learner wants the lesson's check again.
    void checkRequested();

private:
    void begin(const Prose& caption, const Prose& title);
    void addEntries(const std::vector<course::RecapEntry>& entries);
    void offerWaysOn(const course::LessonOutline& lesson, ButtonStyle nextStyle);
    /// A Primary button takes the keyboard focus.
    Button* addButton(ButtonStyle style, const Prose& label);
    void offer(ButtonStyle style, const Prose& label, const Request& request);

    const Appearance& m_appearance;
    const course::Course& m_course;
    ScrollColumn* m_scroll;
    QVBoxLayout* m_buttons;
};

RecapPanel::RecapPanel(const Appearance& appearance, const course::Course& course)
    : m_appearance(appearance),
      m_course(course),
      m_scroll(new ScrollColumn),
      m_buttons(new QVBoxLayout)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_scroll, 1);
    column->addLayout(m_buttons);
    m_scroll->column().setSpacing(2);
    m_buttons->setSpacing(metrics::gap);
}

void RecapPanel::showEnding(const course::LessonOutline& lesson, const Round& check, int stars)
{
    const course::Chapter& chapter = *m_course.chapterOf(lesson.id);
    const int right = check.rightCount();
    const int answered = check.answered();
    const bool isPoor = isPoorScore(right, answered);
    const Prose caption(answered == 0
                            ? Tr::tr("Lesson done")
                            : Tr::tr("Done: %1 of %2 right first time").arg(right).arg(answered));
    begin(caption, say(headingForScore(right, answered)));
    Prose gains = stars == course::mostStars || lesson.part != course::LessonOutline::Part::Lesson
                      ? check.gains()
                      : Prose();
    if (stars < course::mostStars) {
        gains.add(
            say(lesson.part == course::LessonOutline::Part::Puzzle
                    ? Tr::tr("Find each wing of a puzzle with no hint, for all three stars.")
                    : Tr::tr("Each step or question that you get at the first try, with no help, "
                             "counts towards the stars.")));
    }
    std::vector<course::RecapEntry> entries{{Prose(starText(stars)), gains}};
    if (chapter.lessons.back().id == lesson.id && !chapter.recap.empty()) {
        entries.insert(entries.end(), chapter.recap.begin(), chapter.recap.end());
    } else {
        entries.push_back({say(Tr::tr("Remember")), lesson.takeaway});
    }
    if (const course::LessonOutline* next = m_course.after(lesson.id); next && !isPoor) {
        entries.push_back({say(Tr::tr("Next: %1"), next->title), next->summary});
    }
    addEntries(entries);

    if (isPoor) {
        connect(addButton(ButtonStyle::Primary, say(Tr::tr("Try fresh questions"))),
                &Button::clicked, this, &RecapPanel::checkRequested);
    }
    offerWaysOn(lesson, isPoor ? ButtonStyle::Secondary : ButtonStyle::Primary);
    announce(*this, m_appearance.plain(Prose(caption).addParagraph(lesson.takeaway)));
}

void RecapPanel::offerWaysOn(const course::LessonOutline& lesson, ButtonStyle nextStyle)
{
    const course::LessonOutline* next = m_course.after(lesson.id);
    if (const std::optional<PlanLimits> limits = m_course.practiceAfter(lesson.id)) {
        offer(ButtonStyle::Secondary, say(Tr::tr("Practise this")), Practise{*limits});
    }
    if (!next) {
        offer(nextStyle, say(Tr::tr("Back to the course")), OpenLesson{});
    } else if (const course::Chapter* chapter = m_course.chapterOf(next->id);
               chapter != m_course.chapterOf(lesson.id)) {
        offer(nextStyle, say(Tr::tr("On to: %1"), chapter->title), OpenLesson{next->id});
    } else {
        offer(nextStyle, say(Tr::tr("Next lesson")), OpenLesson{next->id});
    }
}

void RecapPanel::showCard(const course::Chapter& chapter)
{
    begin(say(Tr::tr("Recap card")), chapter.title);
    addEntries(chapter.recap);
    offer(ButtonStyle::Secondary, say(Tr::tr("Take its lessons")),
          OpenLesson{chapter.lessons.front().id});
    offer(ButtonStyle::Primary, say(Tr::tr("Practise this")),
          Practise{{chapter.wings.empty() ? std::nullopt : std::optional(chapter.wings.front())}});
}

void RecapPanel::begin(const Prose& caption, const Prose& title)
{
    QVBoxLayout& body = m_scroll->column();
    clearLayout(body);
    clearLayout(*m_buttons);
    body.addWidget(new ProseLabel(m_appearance, TextStyle::Caption, caption));
    body.addWidget(new ProseLabel(m_appearance, TextStyle::Heading, title));
    m_scroll->scrollToTop();
}

void RecapPanel::addEntries(const std::vector<course::RecapEntry>& entries)
{
    QVBoxLayout& body = m_scroll->column();
    for (const course::RecapEntry& entry : entries) {
        body.addSpacing(metrics::gap);
        body.addWidget(new ProseLabel(m_appearance, TextStyle::Subheading, entry.heading));
        body.addWidget(new ProseLabel(m_appearance, TextStyle::Body, entry.text));
    }
    body.addStretch(1);
}

void RecapPanel::offer(ButtonStyle style, const Prose& label, const Request& request)
{
    connect(addButton(style, label), &Button::clicked, this,
            [this, request] { emit requested(request); });
}

Button* RecapPanel::addButton(ButtonStyle style, const Prose& label)
{
    auto* button = new Button(m_appearance, style, label);
    m_buttons->addWidget(button);
    button->show();
    if (style == ButtonStyle::Primary) {
        button->setFocus();
    }
    return button;
}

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
    assert(m_course.outline(id) != nullptr);
    const LessonProgress progress = m_context.store.course().lessons().value(id);
    m_lesson = m_course.lesson(id, m_boards.next());
    caption().setProse(placeInCourse(*m_course.chapterOf(id), id));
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
    assert(m_course.outline(id) != nullptr);
    const course::Chapter& chapter = *m_course.chapterOf(id);
    const course::LessonOutline& lesson = *m_course.outline(id);
    showRecap(m_course.emblemOf(chapter));
    caption().setProse(placeInCourse(chapter, id));
    title().setProse(lesson.title);
    m_recap->showEnding(lesson, Round({}, 0), m_context.store.course().lessons().value(id).stars);
}

void LessonScreen::openCard(const course::Chapter& chapter)
{
    showRecap(m_course.emblemOf(chapter));
    caption().setProse(chapter.summary);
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
        start == Start::WhereLeft && left && left->choice() == lesson.round()) {
        m_check->resume(std::move(*left));
    } else {
        m_check->start(lesson.round());
    }
}

void LessonScreen::finish(const Round& check)
{
    const course::LessonOutline& lesson = m_lesson.outline;
    const int stars =
        course::starsFor(std::popcount(unaidedSteps()) + check.unaidedCount(),
                         m_lesson.taskCount() + (lesson.hasRound() ? check.length() : 0));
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

#include "lesson_screen.moc"
