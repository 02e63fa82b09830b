#pragma once

#include "picture/reading/sighting.h"

namespace wings {

/// Which of the digits that are alone in their cells are values. The others are pencil marks.
struct LoneDigits {
    CellSet values;
    /// Those that may well be the other kind. They are all read as one kind, and stand or fall
    /// together.
    CellSet disputed;
};

LoneDigits judgeLoneDigits(const Sighting& sighting);

} // namespace wings
