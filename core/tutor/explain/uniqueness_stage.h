#pragma once

#include "solve/uniqueness.h"
#include "tutor/scene/stage.h"

namespace wings {

/// "Unique rectangle", "BUG+1"
QString nameOf(const UniquenessArgument& argument);
/// The argument in one stage, headed by its name. It says what it rests on.
Stage uniquenessStage(const Position& position, const UniquenessArgument& argument);

} // namespace wings
