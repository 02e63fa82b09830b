#pragma once

#include "tutor/argument/argument.h"

namespace wings {

/// The opening of every wing that splits on one pivot: the pivot, and then the wings it sees.
Stages pivotOpening(const Argument& argument);

/// Why an argument has cases. It follows the sentence that names them.
Prose whyWeSplit();

/// A first stage that shows only where the split is made.
Stage splitStage(const Argument& argument, const Prose& title, const Prose& text);

} // namespace wings
