#pragma once

#include "store/connection.h"
#include "store/puzzle.h"

#include <QDateTime>

namespace wings {

/// Finds a puzzle that is listed twice, as it can be once it is restored or its clues are mended.
class Twins {
public:
    explicit Twins(Connection& connection);

    /// Removes each twin of this puzzle that holds no work of its own. Where only the twin holds
    /// work, it removes the puzzle instead, and where both do it removes neither.
    void removeSpare(PuzzleId id, const QDateTime& now);

private:
    Statement m_find;
    Statement m_remove;
};

} // namespace wings
