#pragma once

#include "text/prose.h"
#include "tutor/explain/case_steps.h"

// The sentences of a case. Each states one inference, or several that have one cause.

namespace wings {

/// "r1c1 is 5", "r1c1 or r1c2 is 5", "r1c1 is 5 or 7". They share a cell or a digit.
Prose statementOf(const CandidateSet& options);

/// One of a case's steps. If they are numbered, it refers back to any cause but the one just told.
Prose stepText(std::span<const CaseStep> steps, int index, bool areNumbered);

/// "r1c1 has no candidate left", "row 3 has no place left for 5"
Prose lackIn(const Split& emptied);

} // namespace wings
