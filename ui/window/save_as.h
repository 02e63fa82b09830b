#pragma once

#include "grid/position.h"

#include <QString>

namespace wings {

class MainWindow;

/// Asks for a file and a format, and returns at once. The window then says how the saving went.
void askToSave(MainWindow& window, const Position& position, const QString& folder);

} // namespace wings
