#include "tutor/quiz/recap.h"

#include "tutor/patterns/search.h"
#include "tutor/patterns/walkthrough.h"
#include "tutor/quiz/prompt.h"

#include <algorithm>
#include <iterator>

namespace wings {
namespace {

Exercise asAnswered(const Round::Entry& find)
{
    Exercise exercise(problemOf(find.question));
    exercise.repeat(find.answer);
    return exercise;
}

} // namespace

int boardsDone(const Round& round)
{
    const bool isOver =
        round.phase() == Round::Phase::Summary || round.answered() == round.length();
    return isOver ? static_cast<int>(round.entries().size()) : round.index();
}

Scene recapScene(const Round::Entry& find)
{
    return previewScene(find.question.position,
                        asAnswered(find).found().value_or(find.question.wing));
}

Stages recapStages(const Round::Entry& find)
{
    const Question& question = find.question;
    const Exercise exercise = asAnswered(find);
    Stages stages;
    if (exercise.isMissed()) {
        // The feedback on wrong cells goes on to the search by itself.
        stages = exercise.reply().feedback.value().stages;
    } else if (!exercise.found()) {
        stages = searchStages(question.position, patternOf(question.technique()), question.wing);
    }
    std::ranges::move(walkthrough(question.position, exercise.found().value_or(question.wing)),
                      std::back_inserter(stages));
    return stages;
}

} // namespace wings
