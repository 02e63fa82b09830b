#include "tutor/course/finding_ladder.h"

#include "text/tr.h"

#include <algorithm>

namespace wings::course {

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
                          wings.front(), plans, LessonOutline::Part::Finding});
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
