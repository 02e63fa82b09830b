#include "ui/pages/learn/recap_panel.h"

#include "text/tr.h"
#include "tutor/quiz/round.h"
#include "ui/pages/learn/path_node.h"
#include "ui/panels/notice.h"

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

} // namespace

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

} // namespace wings
