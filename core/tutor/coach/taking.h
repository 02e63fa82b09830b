#pragma once

#include "proof/deduction.h"
#include "text/prose.h"

// The words for taking a step.
namespace wings {

/// For the button that takes it: "Strike the 9", "Enter the 4".
Prose takingLabel(const Deduction& step);

/// What the step did, and which of the singles that it `opened` can be entered now.
Prose takingReport(const Deduction& step, const CandidateSet& opened);

} // namespace wings
