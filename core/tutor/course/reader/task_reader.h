#pragma once

#include "tutor/course/lesson.h"
#include "tutor/course/reader/subject.h"

#include <span>

namespace wings::course {

/// Whether the line names a task, and whether it adds a detail to one.
bool isTask(const Line& line);
bool isTaskDetail(const Line& line);

/// Gives a step its task and its hints: the answer, and what to say to each wrong one.
void readTask(const Line& line, std::span<const Line> details, const Subject& subject,
              Problem& step);

} // namespace wings::course
