#pragma once

#include "formats/draft.h"
#include "picture/reading/doubts.h"
#include "picture/reading/sighting.h"

#include <QIODevice>

namespace wings {

struct PictureReading {
    Sighting sighting;
    /// Why there is no puzzle, as plain text. It is empty if there is one.
    QString refusal;
    /// What the picture shows, a player's mistakes included.
    Draft draft;
    Doubts doubts;

    PuzzleRecord toRecord() const;
};

/// Moves the marks that were seen in the corners of their cells to the draft's corner notes.
Draft withCornerNotes(Draft draft, const SeenCells& cells);

/// Whether these first bytes of a file are those of a picture, of a kind that is read or not.
bool isPicture(const QByteArray& start);
/// The same for what comes next from `device`, which stays where it is.
bool isPicture(QIODevice& device);
/// The rest of `device`, but no more than it takes to see that a picture is too large.
QByteArray pictureBytes(QIODevice& device);

/// Reads the grid at `corners` in a PNG, JPEG or WebP file, or else the largest. It may take a
/// second, and runs on any thread.
PictureReading readPicture(const QByteArray& file, const std::optional<GridCorners>& corners = {});

} // namespace wings
