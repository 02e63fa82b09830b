#pragma once

#include "tutor/scene/scene.h"

#include <QString>

// Grids for a terminal, with their rows and columns named. The readers take them back.
namespace wings::cli {

/// The values alone, with a dot for an empty cell.
QString drawValues(const Position& position);
/// Values and candidates. Cells with a role are bracketed, struck candidates follow a minus, and a
/// legend below says so.
QString drawScene(const Scene& scene);

} // namespace wings::cli
