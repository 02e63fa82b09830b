#pragma once

#include "grid/position.h"
#include "tutor/scene/annotations.h"

#include <utility>

namespace wings {

/// All that is written on a board at one moment: one step of a game's undo history.
struct Snapshot {
    /// A bare position converts, as a board with nothing else on it.
    Snapshot(const Position& written = {}, Annotations added = {})
        : position(written), annotations(std::move(added))
    {
    }

    /// A blank cell has no candidates here.
    Position position;
    Annotations annotations;

    bool operator==(const Snapshot&) const = default;
};

} // namespace wings
