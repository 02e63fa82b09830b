#pragma once

#include "tutor/course/reader/scope.h"
#include "tutor/course/tasks/pick_task.h"

#include <span>

// A wrong pick is explained by the first `wrong` line that names it, else by the first condition of
// the answer that it fails, else by a `wrong` line that names nothing. If none does, reading fails.
namespace wings::course {

PickTask<Cell> readCellTask(const Line& line, std::span<const Line> details, const Scope& scope,
                            const Scene& scene);
PickTask<Candidate> readCandidateTask(const Line& line, std::span<const Line> details,
                                      const Scope& scope, const Scene& scene);

} // namespace wings::course
