#include "tutor/quiz/sprint.h"

#include "techniques/catalogue.h"

#include <algorithm>
#include <cassert>

namespace wings {
namespace {

constexpr int boardsOfEachDifficulty = 3;

void leaveBoard(Round& sprint, const QDateTime& now)
{
    sprint.goOn();
    runClock(sprint, now);
}

} // namespace

RoundChoice sprintChoice(std::optional<Technique> wing)
{
    return {.limits = {.technique = wing}, .isSprint = true};
}

QuestionPlan sprintPlan(std::optional<Technique> wing, int index)
{
    const auto step =
        std::min<std::size_t>(index / boardsOfEachDifficulty, difficulties.size() - 1);
    const Technique technique = wing.value_or(firstWings()[index % firstWings().size()]);
    // A crowded board with few pairs measures as easy too, but does not look it.
    const bool isSparse = step == 0 && isFirstWing(technique);
    return {.skill = {technique, QuestionKind::Find},
            .difficulty = difficulties.at(step),
            .setting = Setting::Sprint,
            .shape = isSparse ? FindTrait::Sparse : FindShape()};
}

std::chrono::milliseconds timeLeft(const Round& sprint)
{
    std::chrono::milliseconds left = sprintTime;
    for (const Round::Entry& entry : sprint.entries()) {
        left -= entry.isMiss() ? entry.time + sprintPenalty : entry.time;
    }
    return std::max(left, std::chrono::milliseconds(0));
}

bool runClock(Round& sprint, const QDateTime& now)
{
    assert(sprint.choice().isSprint);
    sprint.tick(now);
    if (timeLeft(sprint).count() == 0) {
        sprint.end();
    }
    return sprint.phase() == Round::Phase::Asking && !sprint.isPaused();
}

std::optional<Attempt> playInSprint(Round& sprint, const Move& move, const QDateTime& now)
{
    const std::optional<Verdict> verdict =
        runClock(sprint, now) ? sprint.exercise()->play(move) : std::nullopt;
    if (!verdict) {
        return std::nullopt;
    }
    Attempt attempt = sprint.record(*verdict, now);
    if (sprint.entries().back().verdict) {
        leaveBoard(sprint, now);
    }
    return attempt;
}

void skipInSprint(Round& sprint, const QDateTime& now)
{
    if (runClock(sprint, now)) {
        sprint.giveUp();
        leaveBoard(sprint, now);
    }
}

} // namespace wings
