#pragma once

#include "formats/files/xml_source.h"
#include "formats/record_queue.h"
#include "formats/text/grid_row.h"

#include <functional>
#include <optional>
#include <vector>

// The formats that are some program's own. To add one, write its file in this folder, and name it
// in the table at the end of this one. One that is only a grid or a run of cells needs neither:
// formats/text reads those, however they are laid out.
namespace wings {

/// The reading in progress, as far as a format can steer it.
struct FileState {
    LineQueue& lines;
    RecordQueue& records;
    /// The name for the next puzzle, if that has none of its own.
    QString title;
    /// If set, it is offered each line that is not empty, before the other recognisers.
    std::function<std::optional<PuzzleRecord>(const TextLine&)> readRecord;
    /// If set, it is offered the next rows of a grid. They are a new puzzle if it returns false.
    std::function<bool(const GridRows&)> readSection;
};

/// A format is either text or XML, and sets only those members. Each may throw a ReadError.
struct FileFormat {
    /// For messages.
    QString name;

    /// Text is known by a key line that is no puzzle and no row, such as a heading or a move.
    bool (*isKeyLine)(const TextLine& line) = nullptr;
    /// Acts on that line, once any grid above it has been read. False if it is only prose.
    bool (*readKeyLine)(const TextLine& line, FileState& state) = nullptr;

    /// XML is known by its root element.
    QString xmlRoot;
    /// Reads on from the root, a puzzle at a time, and returns false at the document's end. Each
    /// document gets a copy of its own.
    std::function<bool(XmlSource& xml, RecordQueue& records)> readXml;
};

FileFormat sadManFormat();
FileFormat simpleSudokuFormat();
FileFormat namedTableFormat();
FileFormat openSudokuFormat();
FileFormat kSudokuFormat();

inline std::vector<FileFormat> fileFormats()
{
    return {sadManFormat(), simpleSudokuFormat(), namedTableFormat(), openSudokuFormat(),
            kSudokuFormat()};
}

} // namespace wings
