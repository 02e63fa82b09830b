#pragma once

#include "ui/pages/board_screen.h"

#include <functional>

namespace wings {

/// Adds a quiet button beside the screen's title. A click leaves the focus on the board.
Button* addTool(BoardScreen& screen, const Appearance& appearance, const QString& label,
                const std::function<void()>& action);

} // namespace wings
