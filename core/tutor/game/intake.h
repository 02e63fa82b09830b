#pragma once

#include "formats/keep_going.h"
#include "formats/record.h"
#include "picture/reading/picture_reader.h"

namespace wings {

/// What pasted text, a picture or a file holds. A long file is read only as far as it takes to tell
/// that it is a collection.
struct Intake {
    enum class Amount { Nothing, One, Handful, Collection };
    static constexpr int mostInHandful = 5;

    struct Picture {
        QByteArray file;
        PictureReading reading;
    };

    Amount amount = Amount::Nothing;
    /// The first puzzle, if one was met.
    PuzzleRecord first;
    /// The first thing that could not be read, as plain text. Never empty if there is no puzzle.
    QString complaint;
    /// The complaint is of a grid with no clue and no mark, which does not count as a puzzle.
    bool isEmptyGrid = false;
    /// The cells that could be read, if the complaint is of too few or too many.
    std::optional<Position> partialGrid;
    /// The input was this picture, and could be decoded. Its puzzle is yet to be checked.
    std::optional<Picture> picture;
};

Intake takeInText(const QString& text, const KeepGoing& keepGoing = {});
Intake takeInPicture(const QByteArray& file);
/// A puzzle with no name of its own is named after the file.
Intake takeInFile(const QString& path, const KeepGoing& keepGoing = {});

} // namespace wings
