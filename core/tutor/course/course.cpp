#include "tutor/course/course.h"

#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/course/reader/subject.h"
#include "tutor/patterns/pattern.h"

#include <QFile>
#include <algorithm>
#include <iterator>

namespace wings::course {
namespace {

Prose recapHeading(const Line& line)
{
    const std::map<QString, QString> headings{{"look-for", Tr::tr("Look for")},
                                              {"scope", Tr::tr("Scope")},
                                              {"result", Tr::tr("Result")},
                                              {"tell-tale", Tr::tr("Tell-tale")},
                                              {"if-it-fails", Tr::tr("If it fails")}};
    const auto found = headings.find(line.keyword);
    line.require(found != headings.end(), QString("unknown keyword '%1'").arg(line.keyword));
    return Prose(found->second);
}

} // namespace

int Chapter::minutes() const
{
    int total = 0;
    for (const LessonOutline& lesson : lessons) {
        total += lesson.isOptional() ? 0 : lesson.minutes;
    }
    return total;
}

Course::Course(QString folder) : m_folder(std::move(folder))
{
    const Script script = Script::load(m_folder + "/course.txt");
    for (const Line& line : linesOf(script)) {
        if (line.keyword == "start") {
            line.require(outline(line.arguments) != nullptr, "there is no such lesson above");
            m_waysIn.push_back({Prose(line.translated()), line.arguments});
            continue;
        }
        line.require(line.keyword == "chapter", "expected 'chapter' or 'start'");
        Chapter& chapter =
            m_chapters.emplace_back(Chapter{.folder = m_folder + '/' + line.arguments});
        if (const std::optional<Technique> wing = techniqueWithId(line.arguments.toStdString());
            wing && tierOf(*wing) == Tier::Wing) {
            chapter.wings = {*wing};
        }
        for (const Line& each : linesOf(Script::load(chapter.folder + "/chapter.txt"))) {
            read(each);
        }
        line.require(!chapter.title.isEmpty() && !chapter.lessons.empty(),
                     "a chapter needs a title and a lesson");
        if (!chapter.wings.empty()) {
            std::ranges::move(findingLadder(line.arguments, chapter.wings),
                              std::back_inserter(chapter.lessons));
        }
        std::ranges::stable_sort(chapter.lessons, {}, &LessonOutline::part);
    }
    Line{script.file, 1}.require(!m_chapters.empty(), "the course has no chapter");
}

void Course::read(const Line& line)
{
    Chapter& chapter = m_chapters.back();
    if (line.keyword == "title" || line.keyword == "summary") {
        (line.keyword == "title" ? chapter.title : chapter.summary) = Prose(line.translated());
    } else if (line.keyword == "wings") {
        for (const QString& id : line.words()) {
            chapter.wings.push_back(wingNamed(id, line));
        }
    } else if (line.keyword == "lesson" || line.keyword == "deeper") {
        const QString path = chapter.folder + '/' + line.arguments + ".lesson";
        line.require(outline(line.arguments) == nullptr, "this lesson is already in the course");
        line.require(QFile::exists(path),
                     QString("there is no file %1.lesson").arg(line.arguments));
        chapter.lessons.push_back(readOutline(Script::load(path)));
        if (line.keyword == "deeper") {
            chapter.lessons.back().part = LessonOutline::Part::Deeper;
        }
    } else {
        chapter.recap.push_back({recapHeading(line), Prose(line.translated())});
    }
}

QStringList Course::ids() const
{
    QStringList all;
    for (const Chapter& chapter : m_chapters) {
        for (const LessonOutline& each : chapter.lessons) {
            all << each.id;
        }
    }
    return all;
}

const Chapter* Course::chapterOf(const QString& id) const
{
    const auto found = std::ranges::find_if(m_chapters, [&](const Chapter& chapter) {
        return std::ranges::count(chapter.lessons, id, &LessonOutline::id) > 0;
    });
    return found == m_chapters.end() ? nullptr : &*found;
}

const LessonOutline* Course::outline(const QString& id) const
{
    const Chapter* chapter = chapterOf(id);
    return chapter ? &*std::ranges::find(chapter->lessons, id, &LessonOutline::id) : nullptr;
}

const LessonOutline* Course::after(const QString& id) const
{
    bool isPast = false;
    for (const Chapter& chapter : m_chapters) {
        for (const LessonOutline& each : chapter.lessons) {
            if (isPast && !each.isOptional()) {
                return &each;
            }
            isPast = isPast || each.id == id;
        }
    }
    return nullptr;
}

const Chapter& Course::chapterOn(Technique technique) const
{
    const auto found = std::ranges::find_if(m_chapters, [&](const Chapter& chapter) {
        return std::ranges::count(chapter.wings, technique) > 0;
    });
    if (found != m_chapters.end()) {
        return *found;
    }
    return tierOf(technique) == Tier::Basic ? m_chapters.front() : m_chapters.back();
}

Scene Course::emblemOf(const Chapter& chapter) const
{
    const auto teaching = std::ranges::find_if(
        chapter.lessons, [](const LessonOutline& each) { return each.teaches.has_value(); });
    return lesson((teaching == chapter.lessons.end() ? chapter.lessons.front() : *teaching).id)
        .emblem;
}

const Chapter* Course::parentOf(const Chapter& chapter) const
{
    const Chapter* head =
        chapter.wings.empty() ? &chapter : &chapterOn(patternOf(chapter.wings.front()).topic());
    return head == &chapter ? nullptr : head;
}

const LessonOutline& Course::opening() const
{
    return chapterOn(wingTechniques().front()).lessons.front();
}

const LessonOutline* Course::nextToTake(const QStringList& done, const QString& last) const
{
    for (const LessonOutline* each : {outline(last), &opening()}) {
        while (each && (each->isOptional() || done.contains(each->id))) {
            each = after(each->id);
        }
        if (each) {
            return each;
        }
    }
    return nullptr;
}

std::optional<PlanLimits> Course::practiceAfter(const QString& id) const
{
    const LessonOutline* taken = outline(id);

    if (taken && taken->part == LessonOutline::Part::Puzzle) {
        return PlanLimits{taken->teaches};
    }
    if (!taken || taken->check.empty()) {
        return std::nullopt;
    }
    if (mixesTechniques(taken->check)) {
        return PlanLimits();
    }
    const Skill skill = taken->check.front().skill;
    const bool endsChapter = taken == &chapterOf(taken->id)->lessons.back();
    return PlanLimits{skill.technique, endsChapter ? std::nullopt : std::optional(skill.kind)};
}

Lesson Course::lesson(const QString& id, std::uint64_t seed) const
{
    assert(chapterOf(id) != nullptr);
    const QString path = chapterOf(id)->folder + '/' + id + ".lesson";
    Lesson lesson = QFile::exists(path) ? readLesson(Script::load(path), seed) : Lesson();
    lesson.outline = *outline(id);
    return lesson;
}

std::vector<LessonOutline> findingLadder(const QString& chapter, std::span<const Technique> wings)
{
    using enum QuestionKind;
    using enum Difficulty;
    std::vector<LessonOutline> ladder;
    std::size_t turn = 0;
    const auto add = [&](const char* id, const QString& title, const QString& summary,
                         const QString& takeaway, std::size_t count, QuestionPlan plan) {
        const auto suits = [&](Technique wing) {
            return std::ranges::count(kindsFor(wing), plan.skill.kind) > 0;
        };
        std::vector<QuestionPlan> plans;
        while (plans.size() < count && std::ranges::any_of(wings, suits)) {
            plan.skill.technique = wings[turn++ % wings.size()];
            if (suits(plan.skill.technique)) {
                plans.push_back(plan);
                // Only the first question says what has been taken away.
                plan.note = {};
            }
        }
        ladder.push_back({chapter + '-' + id, Prose(title), Prose(summary), Prose(takeaway),
                          wings.front(), plans, LessonOutline::Part::Finding, 5});
    };
    add("drills", Tr::tr("Quick drills"), Tr::tr("Choose the pair that completes the pattern."),
        Tr::tr("Part of a pattern tells you exactly what to look for next."), 5,
        {.skill = {.kind = Complete}});
    add("band", Tr::tr("One band"), Tr::tr("Search three boxes, one cell at a time."),
        Tr::tr("Try a cell, sort what it sees, and move on. Dead ends are most of any search."), 3,
        {.skill = {.kind = Find},
         .aids = true,
         .sorts = true,
         .setting = Setting::Band,
         .note = say(Tr::tr("Only one band, three boxes side by side, is shown."))});
    add("few", Tr::tr("Few to try"), Tr::tr("Whole boards, with fewer cells to try than most."),
        Tr::tr("A whole board is the same search. Go in reading order, so that you skip no cell."),
        3, {.skill = {.kind = Find}, .aids = true, .sorts = true});
    add("many", Tr::tr("Many to try"), Tr::tr("Busier boards, and you do the sorting."),
        Tr::tr("Hold the start's digits in mind, and run your eye along its row, column and box."),
        3,
        {.skill = {.kind = Find},
         .difficulty = Medium,
         .aids = true,
         .note = say(Tr::tr("From here on, you sort the neighbours yourself."))});
    add("unaided", Tr::tr("No aids"), Tr::tr("Find it on a full board, with no shading."),
        Tr::tr("This is how a puzzle in a book or an app looks. You can find the pattern in it."),
        3,
        {.skill = {.kind = Find}, .note = say(Tr::tr("From here on, nothing is shaded or lit."))});
    add("all", Tr::tr("Find them all"), Tr::tr("Go on after the first, until there are no more."),
        Tr::tr("Only a search that skips no cell can tell you that you have them all."), 2,
        {.skill = {.kind = FindAll}});
    add("any", Tr::tr("Is there one?"), Tr::tr("As in a real puzzle, there may be none."),
        Tr::tr("When every start is a dead end, stop, and look for another pattern."), 4,
        {.skill = {.kind = AnyWing}});
    add("puzzle", Tr::tr("Whole puzzle"),
        Tr::tr("A fresh puzzle that needs this wing, from its first digit."),
        Tr::tr("Take the routine steps until they stop. Then search, strike, and go back to them."),
        0, {});
    ladder.back().part = LessonOutline::Part::Puzzle;
    return ladder;
}

} // namespace wings::course
