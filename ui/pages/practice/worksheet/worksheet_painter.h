#pragma once

#include "text/wording.h"
#include "tutor/quiz/question.h"

#include <functional>
#include <span>

class QPagedPaintDevice;

namespace wings {

/// Paints the questions, and then their answer key on pages of its own. It calls `goesOn` before
/// each board, and stops if that says no. False if it stopped, or the device took no painting.
bool paintWorksheet(QPagedPaintDevice& device, const Prose& title,
                    std::span<const Question> questions, const Wording& wording,
                    const std::function<bool()>& goesOn);

} // namespace wings
