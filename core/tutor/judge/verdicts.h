#pragma once

#include "tutor/argument/case_story.h"
#include "tutor/judge/judge.h"

// The parts from which the verdicts on every technique are built.
namespace wings {

/// A verdict whose first stage shows the scene beside the message.
Verdict verdictOf(Judgement judgement, const Prose& message, Scene scene);

/// The verdict on a cell that has not the number of candidates that its part needs.
Verdict wrongSize(Scene scene, Cell cell, int wanted);

/// A stage that plays a case of a failed argument, and ends by saying what it lacks.
Stage failedCaseStage(Scene scene, const CaseStory& story, const Prose& lack);

} // namespace wings
