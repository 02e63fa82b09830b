#pragma once

#include "proof/deduction.h"
#include "tutor/explain/proof_story.h"

namespace wings {

/// The shape of a wing or chain: which of its cells to join, and in what colour. An arm that ends
/// where a case lands has that case's tone. A net has no shape, and gets none.
std::vector<Arm> armsOf(const ProofStory& story, const Deduction& step);

} // namespace wings
