#pragma once

#include "tutor/course/lesson.h"

namespace wings::course {

/// What follows a wing's lessons: the rungs of finding it, each with less help than the last, and
/// then a whole puzzle. A round is a check with no steps before it; the puzzle is a game, with
/// neither.
std::vector<LessonOutline> findingLadder(Technique technique);

} // namespace wings::course
