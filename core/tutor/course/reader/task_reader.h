#pragma once

#include "tutor/course/lesson.h"
#include "tutor/course/reader/subject.h"

#include <span>

namespace wings::course {

/// Whether the line names a task, and whether it adds a detail to one.
bool isTask(const Line& line);
bool isTaskDetail(const Line& line);

/// Works out a task's answer, and what to say to each wrong one. `scene` is the step's.
TaskMaker readTask(const Line& line, std::span<const Line> details, const Subject& subject,
                   const Scene& scene);

} // namespace wings::course
