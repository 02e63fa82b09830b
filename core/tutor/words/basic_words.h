#pragma once

#include "proof/deduction.h"
#include "tutor/scene/stage.h"

namespace wings {

/// A basic step or a reveal: its highlight, and a sentence or two of reasoning.
Stage basicStage(const Position& position, const Deduction& step);

} // namespace wings
