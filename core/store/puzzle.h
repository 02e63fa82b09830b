#pragma once

#include "tutor/game/snapshot.h"

#include <QString>

#include <vector>

namespace wings {

enum class PuzzleId : qint64 {};

/// A puzzle that is being worked on, as last saved. Only the Library changes its fields.
struct SavedPuzzle {
    PuzzleId id{};
    QString name;
    /// Every step that undo and redo reach, oldest first. Never empty.
    std::vector<Snapshot> history;
    /// The index of the current one.
    int cursor = 0;
    /// The library already held work on it when it was opened.
    bool resumed = false;
    /// Counts the saves, which shows when another copy of the program has saved it too.
    qint64 revision = 0;
    /// It was opened at another position, which lies on top of earlier work in the history.
    bool coversEarlierWork = false;

    const Position& position() const { return history[cursor].position; }
};

} // namespace wings
