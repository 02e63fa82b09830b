#pragma once

#include "tutor/patterns/argument.h"

// The stages that follow the cases, the same for every wing and chain.
namespace wings {

/// Every case at once, and the reach of each place where the digit may land.
Stage eitherStage(const Argument& argument);
/// The kill zone, and the candidates that it takes.
Stage strikeStage(const Argument& argument);
/// The candidates gone, and any single that this leaves.
Stage resultStage(const Argument& argument);

/// Hatches the kill zone, and captions it.
void showZone(Scene& scene, const Argument& argument);

} // namespace wings
