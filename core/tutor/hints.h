#pragma once

#include "proof/deduction.h"
#include "tutor/scene/stage.h"

namespace wings {

/// How much of a wing or chain a hint gives away, least first. The walk-through comes after these.
enum class HintRung { Exists, TwoCandidateCells, Digit, Pivot, Wings };

Stage hintStage(const Position& position, const Deduction& deduction, HintRung rung);

} // namespace wings
