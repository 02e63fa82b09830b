#pragma once

#include "tutor/quiz/round.h"

// The rules of a sprint: a Round of finds against the clock. A board ends with one strike of the
// wing that was found, or with the first wrong answer. The clock is the sum of the boards' times
// and penalties, so it stands still whenever no board is on show.
namespace wings {

inline constexpr std::chrono::minutes sprintTime{3};
inline constexpr std::chrono::seconds sprintPenalty{10};

/// With no wing, the first five take turns.
RoundChoice sprintChoice(std::optional<Technique> wing);
/// The same for every sprint of one choice, so that their scores compare.
QuestionPlan sprintPlan(std::optional<Technique> wing, int index);

/// As of the last tick, and never below zero.
std::chrono::milliseconds timeLeft(const Round& sprint);
/// Ends the sprint if its time is up. True if a board is still open to moves.
bool runClock(Round& sprint, const QDateTime& now);
/// Gives the attempt if the move was a whole answer: the cells, or the strike.
std::optional<Attempt> playInSprint(Round& sprint, const Move& move, const QDateTime& now);
void skipInSprint(Round& sprint, const QDateTime& now);

} // namespace wings
