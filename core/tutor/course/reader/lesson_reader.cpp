#include "techniques/catalogue.h"
#include "tutor/course/lesson.h"
#include "tutor/course/reader/task_reader.h"
#include "tutor/course/reader/view_reader.h"
#include "tutor/patterns/walkthrough.h"

#include <QFileInfo>

#include <algorithm>

namespace wings::course {
namespace {

using Lines = std::span<const Line>;

QuestionPlan checkQuestion(const Line& line)
{
    const QStringList words = line.words();
    line.require(words.size() == 2 || words.size() == 3,
                 "expected a technique, a kind of question, and perhaps a mistake to tempt");
    const Technique technique = wingNamed(words[0], line);
    const std::optional<QuestionKind> kind = questionKindWithId(words[1]);
    line.require(kind && std::ranges::count(kindsFor(technique), *kind) > 0,
                 QString("there is no '%1' question on this technique").arg(words[1]));
    if (words.value(2) == "then-single") {
        line.require(kind == QuestionKind::Strike, "only a strike leaves a single");
        return {.skill = {technique, *kind}, .setting = Setting::ThenSingle};
    }
    return {.skill = {technique, *kind},
            .drill =
                words.size() > 2 ? std::optional(judgementNamed(words[2], line)) : std::nullopt};
}

/// Takes the outline's lines off the front of `lines`.
LessonOutline takeOutline(const Script& script, Lines& lines)
{
    LessonOutline outline{.id = QFileInfo(script.file).completeBaseName()};
    const std::map<QString, Prose*> texts{
        {"title", &outline.title}, {"summary", &outline.summary}, {"takeaway", &outline.takeaway}};
    for (; !lines.empty(); lines = lines.subspan(1)) {
        const Line& line = lines.front();
        if (texts.contains(line.keyword)) {
            *texts.at(line.keyword) = Scope().prose(line);
        } else if (line.keyword == "teaches") {
            outline.teaches = wingNamed(line.arguments, line);
        } else if (line.keyword == "check") {
            outline.check.push_back(checkQuestion(line));
        } else {
            break;
        }
    }
    for (const auto& [keyword, text] : texts) {
        if (text->isEmpty()) {
            throw ScriptError(script.file, lines.empty() ? 1 : lines.front().number,
                              QString("the lesson's '%1' must come first").arg(keyword));
        }
    }
    return outline;
}

/// Takes lines off the front, up to the next one with this keyword after the first.
Lines takeUntil(Lines& lines, const char* keyword)
{
    const auto end = std::ranges::find(lines.subspan(1), keyword, &Line::keyword);
    const Lines taken(lines.begin(), end);
    lines = lines.subspan(taken.size());
    return taken;
}

/// Reads the steps in order, since each goes on from the board that the last one left.
class StepReader {
public:
    explicit StepReader(std::uint64_t seed) : m_subject(Random(seed)) {}

    Problem read(Lines lines)
    {
        const Line& heading = lines.front();
        heading.require(heading.keyword == "step", "expected 'step'");
        Problem step;
        std::vector<Line> taskLines;
        step.opening = readView(takeUntil(lines, "then"), &taskLines);
        step.title = m_subject.scope().prose(heading);
        heading.require(!step.opening.text.isEmpty(), "this step says nothing");
        heading.require(taskLines.empty() == lines.empty(), "a task and a 'then' go together");
        if (!lines.empty()) {
            readQuestion(taskLines, step);
            step.closing = readView(lines, nullptr);
            step.answer = m_subject.scope().prose(lines.front());
        }
        return step;
    }

    const std::optional<Scene>& firstPattern() const { return m_firstPattern; }

private:
    /// Reads the lines under a heading, and sets aside those of a task, where one may be.
    View readView(Lines lines, std::vector<Line>* taskLines)
    {
        std::optional<ViewReader> reader;
        for (const Line& line : lines.subspan(1)) {
            if (taskLines && (isTask(line) || isTaskDetail(line))) {
                taskLines->push_back(line);
                continue;
            }
            const Position before = m_subject.position();
            if (m_subject.read(line)) {
                line.require(!reader || m_subject.position() == before,
                             "the board must be set before anything is said or shown");
                notePattern(line);
                continue;
            }
            if (!reader) {
                reader.emplace(m_subject, line);
            }
            line.require(reader->read(line), QString("unexpected '%1'").arg(line.keyword));
        }
        return reader ? reader->view() : View{.scene = m_subject.scene(lines.front())};
    }

    void readQuestion(Lines lines, Problem& step) const
    {
        const Line& task = lines.front();
        task.require(isTask(task), QString("'%1' must follow a task").arg(task.keyword));
        if (const auto other = std::ranges::find_if(lines.subspan(1), isTask);
            other != lines.end()) {
            other->fail("a step has only one task");
        }
        step.question = m_subject.scope().prose(task);
        readTask(task, lines.subspan(1), m_subject, step);
    }

    void notePattern(const Line& line)
    {
        if (!m_firstPattern && m_subject.hasPattern() && m_subject.scene(line).veiled.empty()) {
            m_firstPattern = previewScene(m_subject.position(), m_subject.pattern(line));
        }
    }

    Subject m_subject;
    std::optional<Scene> m_firstPattern;
};

} // namespace

LessonOutline readOutline(const Script& script)
{
    const std::vector<Line> all = linesOf({script.file, script.text.section("\nstep", 0, 0)});
    Lines lines = all;
    return takeOutline(script, lines);
}

int starsFor(const Lesson& lesson, int unaided)
{
    const auto asked = std::ssize(lesson.outline.check) +
                       std::ranges::count_if(lesson.steps, [](const Problem& step) {
                           return step.makeTask != nullptr;
                       });
    constexpr std::array<int, mostStars> percentNeeded{1, 50, 85};
    return static_cast<int>(std::ranges::count_if(
        percentNeeded, [&](int percent) { return 100L * unaided >= percent * asked; }));
}

Lesson readLesson(const Script& script, std::uint64_t seed)
{
    const std::vector<Line> all = linesOf(script);
    Lines lines = all;
    Lesson lesson{.outline = takeOutline(script, lines)};
    all.back().require(!lines.empty(), "the lesson has no steps");
    StepReader reader(seed);
    while (!lines.empty()) {
        lesson.steps.push_back(reader.read(takeUntil(lines, "step")));
    }
    lesson.emblem = reader.firstPattern().value_or(lesson.steps.back().opening.scene);
    return lesson;
}

} // namespace wings::course
