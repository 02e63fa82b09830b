#pragma once

#include "text/prose.h"
#include "tutor/explain/case_steps.h"

#include <functional>

// The sentences of a case. Each states one inference, or several that have one cause.

namespace wings {

/// "r1c1 is 5", "r1c1 or r1c2 is 5", "r1c1 is 5 or 7". They share a cell or a digit.
Prose statementOf(const CandidateSet& options);

/// `stepOf` gives the number by which to refer back to a cause, unless it has just been told.
Prose stepText(const CaseStep& step,
               const std::function<std::optional<int>(const ChainNode&)>& stepOf);

/// "r1c1 has no candidate left", "row 3 has no place left for 5"
Prose lackIn(const Split& emptied);

} // namespace wings
