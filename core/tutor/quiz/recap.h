#pragma once

#include "tutor/quiz/round.h"

// A find of a round, looked back on. All of it comes from doing the learner's moves again.
namespace wings {

/// How many of its boards, from the first, have nothing left to give away.
int boardsDone(const Round& round);
/// The wing that the learner found, or else the one that was there to find, at rest.
Scene recapScene(const Round::Entry& find);
/// What was wrong with the answer, and the search, as far as they are needed; and then why the wing
/// works.
Stages recapStages(const Round::Entry& find);

} // namespace wings
