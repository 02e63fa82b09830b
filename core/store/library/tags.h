#pragma once

#include "proof/deduction.h"
#include "store/database/database.h"
#include "store/library/puzzle_rows.h"

#include <vector>

namespace wings {

enum class Clues {
    /// They have one solution.
    Sound,
    NoSolution,
    ManySolutions,
    /// Too few to be meant as a whole puzzle, as in a textbook's figure.
    Diagram,
};

/// What solving a puzzle tells the library of it.
struct Tags {
    Clues clues = Clues::Sound;
    /// The techniques beyond the basics that the coach takes from its start, simplest first.
    std::vector<Technique> needs;
};

/// Tags of a lower edition are worked out again. Raise it with any change to easiestPath.
inline constexpr int tagsEdition = 31;

/// Solves the puzzle, so it is for a background thread.
Tags tagsFor(const Position& position);

QString toColumn(Clues clues);
Clues cluesInColumn(const QString& text);

/// Does nothing if the puzzle's key has changed since it was solved.
void writeTags(Connection& connection, PuzzleId id, const QString& key, const Tags& tags);

/// Whether any puzzle has not been tagged by today's solver. Quick in a library of any size.
bool hasOutdatedTags(Connection& connection);
/// Solves those again. False if it stopped short, as it does once the database is stopping.
bool refreshTags(Database& database);

} // namespace wings
