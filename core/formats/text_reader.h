#pragma once

#include "formats/files/named_table.h"
#include "formats/files/sadman.h"
#include "formats/record_queue.h"
#include "formats/text/grid_block.h"
#include "formats/text_line.h"

namespace wings {

/// Tells what each line of text is, and hands it to its format.
class TextReader {
public:
    TextReader(LineQueue& lines, RecordQueue& records) : m_lines(lines), m_records(records) {}

    /// May take further lines from the queue.
    void read(TextLine line);
    /// Reads the rows gathered so far, since no more of their grid can follow.
    void endGrid();

private:
    bool readPuzzleLine(TextLine& line);
    bool readLiterals(const TextLine& line);
    bool readRow(const TextLine& line);
    bool addRowIfWanted(std::optional<GridRow> row, const TextLine& line);
    void noteTitle(const QString& text);
    void addRow(GridRow row, qint64 line);
    void readGap();
    void readComment(const TextLine& line);
    void readProse(const TextLine& line);
    void readGroup(const GridRows& rows, bool touchesGrid);
    void addPuzzle(PuzzleRecord puzzle, const QString& comment, qint64 line);

    LineQueue& m_lines;
    RecordQueue& m_records;
    GridRows m_rows;
    /// The rows since the last empty line.
    std::size_t m_rowsTogether = 0;
    SadManSection m_section = SadManSection::Puzzle;
    QString m_title;
    std::optional<NamedTable> m_table;
};

} // namespace wings
