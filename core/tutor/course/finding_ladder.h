#pragma once

#include "tutor/course/lesson.h"

#include <span>

namespace wings::course {

/// What follows a wing's lessons: the rungs of finding it, each with less help than the last, and
/// then a whole puzzle. A round is a check with no steps before it; the puzzle is a game, with
/// neither. Where a chapter has several wings, they take turns in the rounds.
std::vector<LessonOutline> findingLadder(const QString& chapter, std::span<const Technique> wings);

} // namespace wings::course
