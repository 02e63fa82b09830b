#pragma once

#include "proof/deduction.h"
#include "tutor/game/snapshot.h"

#include <QDateTime>
#include <QString>

#include <optional>
#include <vector>

namespace wings {

enum class PuzzleId : qint64 {};

/// A puzzle as the library lists it.
struct LibraryEntry {
    PuzzleId id{};
    /// The name and the comment come from files and users: plain text, never markup.
    QString name;
    QString comment;
    /// Where the learner is.
    Position position;
    /// The techniques beyond the basics that solve it from its start, simplest first.
    std::vector<Technique> needs;
    bool finished = false;
    /// Invalid if it was imported and never opened.
    QDateTime lastOpened;
};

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

struct LibraryFilter {
    /// Words to find in the name or the comment, in any case.
    QString text;
    std::optional<Technique> technique;
};

} // namespace wings
