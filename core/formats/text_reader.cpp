#include "formats/text_reader.h"

#include "formats/files/json_document.h"
#include "formats/files/literal_scanner.h"
#include "formats/files/simple_sudoku.h"
#include "formats/links/coded_line.h"
#include "formats/links/links.h"
#include "formats/text/aligned_grid.h"
#include "formats/text/cell_line.h"
#include "formats/text/loose_row.h"
#include "formats/text/title.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace wings {
namespace {

/// A hundred grids with nothing between them are read before more rows are gathered.
constexpr std::size_t mostRowsHeld = 900;
/// No row of digits is this long without a break, and no puzzle on one line is shorter.
constexpr qsizetype shortestPuzzleLine = 20;
constexpr qsizetype narrowestMail = 50;

bool isComment(const QString& symbols)
{
    // `#12 …` numbers a puzzle, or labels a cell of pencil marks.
    static const QRegularExpression comment(QStringLiteral(R"(^\s*+(?:#(?!\d)|//))"));
    return symbols.contains(comment);
}

/// Too short for a row of 9×9, so more likely the number of a puzzle.
bool isShortNumber(const QString& symbols)
{
    static const QRegularExpression number(QStringLiteral(R"(^\s*+\d{1,8}\s*$)"));
    return symbols.contains(number);
}

bool isNineWide(const std::optional<GridRow>& row)
{
    return row && row->cells.size() == 9;
}

/// Takes the next line too, if it has just the cells that wrapping moved off this row.
std::optional<GridRow> unwrappedRow(const TextLine& line, LineQueue& following)
{
    const TextLine* next = following.peek();
    std::optional<GridRow> row =
        next ? readGridRow(line.symbols + u' ' + next->symbols) : std::nullopt;
    if (!isNineWide(row)) {
        return std::nullopt;
    }
    following.skip(1);
    return row;
}

/// A line of dots that is not nine wide is a slip inside a grid, and a divider outside one.
bool isDottedDivider(const GridRow& row, bool isInsideGrid)
{
    const std::size_t width = row.cells.size();
    return !row.isSheet && row.isEmpty() && width != 9 &&
           (!isInsideGrid || (width > 10 && width != 18));
}

} // namespace

void TextReader::read(TextLine line)
{
    if (const std::optional<Position> position = readBareLine(line.symbols)) {
        addPuzzle({.position = position}, {}, line.number);
        return;
    }
    try {
        if (!line.refusal.isEmpty()) {
            throw ReadError{line.refusal};
        }
        // A line of tabs is a spreadsheet's empty row.
        if (QStringView(line.symbols).trimmed().isEmpty() && line.symbols.count(u'\t') < 8) {
            readGap();
        } else if (std::optional<PuzzleRecord> record =
                       m_table ? m_table->read(line, m_lines) : std::nullopt) {
            addPuzzle(std::move(*record), {}, line.number);
        } else if (isComment(line.symbols) && !isRule(line.symbols)) {
            if (!addRowIfWanted(readSpoiltRow(line.symbols), line)) {
                readComment(line);
            }
        } else if (!readPuzzleLine(line) && !readRow(line) && !isRule(line.symbols)) {
            readProse(line);
        }
    } catch (const ReadError& error) {
        endGrid();
        m_records.addFault(error, line.number);
        m_title.clear();
    }
}

bool TextReader::readPuzzleLine(TextLine& line)
{
    if (line.symbols.size() < shortestPuzzleLine) {
        return readLiterals(line);
    }
    std::optional<Draft> draft = readCodedLine(line, m_lines);
    if (!draft && readLiterals(line)) {
        return true;
    }
    if (draft = draft ? draft : readFlatGrid(line.symbols); draft) {
        addPuzzle(draft->toRecord(), {}, line.number);
        return true;
    }
    unwrapCells(line, m_lines);
    const CellLine found = readCellLine(line);
    for (const Draft& puzzle : found.puzzles) {
        addPuzzle(puzzle.toRecord(), nameInComment(found.rest), line.number);
    }
    if (found.puzzles.size() == 1 && found.puzzles.front().valueCount() == Cell::count) {
        m_records.passOver(found.rest, line.number);
    }
    return !found.puzzles.empty();
}

bool TextReader::readLiterals(const TextLine& line)
{
    static const QRegularExpression opener(QStringLiteral(R"([\[{]|\(\s*+(?:\(|$))"));
    if (!line.symbols.contains(opener)) {
        return false;
    }
    LiteralScanner scanner(line, m_lines);
    std::vector<JsonFinds> found;
    std::optional<std::size_t> linesUsed;
    while (const std::optional<QJsonValue> value = scanner.next()) {
        found.push_back(findInJson(*value));
        if (!found.back().puzzles.empty()) {
            linesUsed = scanner.linesUsed();
        } else if (scanner.linesUsed() > linesUsed.value_or(0)) {
            found.pop_back();
            break;
        }
    }
    if (!linesUsed) {
        return false;
    }
    m_lines.skip(*linesUsed);
    endGrid();
    found.push_back(findInJson(scanner.outside()));
    for (const JsonFinds& finds : found) {
        for (const auto& puzzle : finds.puzzles) {
            if (const auto* draft = std::get_if<Draft>(&puzzle)) {
                addPuzzle(draft->toRecord(), {}, line.number);
            } else {
                m_records.addFault(std::get<ReadError>(puzzle), line.number);
            }
        }
        m_records.passOver(finds.unread, line.number);
    }
    return true;
}

bool TextReader::readRow(const TextLine& line)
{
    // One row above it may be the numbers of its columns.
    if (const auto grid = m_rows.size() % 9 > 1 ? std::nullopt : readAlignedGrid(line, m_lines)) {
        endGrid();
        m_records.addGrid(*grid, std::exchange(m_title, {}), line.number);
        return true;
    }
    std::optional<GridRow> row = readGridRow(line.symbols);
    if (!row || isShortNumber(line.symbols)) {
        return addRowIfWanted(row ? row : readLooseRow(line.symbols), line);
    }
    if (!row->isSheet && row->cells.size() < 9 && line.symbols.size() >= narrowestMail) {
        row = unwrappedRow(line, m_lines).value_or(*row);
    }
    if (isDottedDivider(*row, m_rows.size() % 9 != 0)) {
        return false;
    }
    addRow(std::move(*row), line.number);
    return true;
}

bool TextReader::addRowIfWanted(std::optional<GridRow> row, const TextLine& line)
{
    if (!row || !isRowWanted(*row, m_rows, m_lines)) {
        return false;
    }
    addRow(std::move(*row), line.number);
    return true;
}

void TextReader::noteTitle(const QString& text)
{
    if (const QString title = titleIn(text); !title.isEmpty()) {
        m_title = title;
    }
}

void TextReader::addRow(GridRow row, qint64 line)
{
    row.line = line;
    row.followsGap = m_rowsTogether++ == 0;
    m_rows.push_back(std::move(row));
    if (m_rows.size() == mostRowsHeld) {
        endGrid();
    }
}

void TextReader::readGap()
{
    if (std::exchange(m_rowsTogether, 0) >= 9 && m_rows.size() % 9 == 0) {
        endGrid();
    }
}

void TextReader::readComment(const TextLine& line)
{
    if (m_rows.size() >= 9) {
        endGrid();
    }
    m_rowsTogether = 0;
    const std::optional<QChar> header = sadManHeader(line.symbols);
    if (header == u'D') {
        m_title = line.text.trimmed().mid(2);
    } else if (!header) {
        noteTitle(line.text);
    }
}

void TextReader::readProse(const TextLine& line)
{
    if (const std::optional<SadManSection> section = sadManSection(line.symbols)) {
        endGrid();
        m_section = *section;
        return;
    }
    if (m_rowsTogether > 0 && m_rows.size() < 9 && m_rows.front().cells.size() == 9 &&
        !m_rows.front().isEmpty() && !m_rows.front().numbersColumns()) {
        if (const TextLine* next = m_lines.peek();
            next != nullptr && (isRule(next->symbols) || isNineWide(readGridRow(next->symbols)))) {
            addRow({.unreadable = line.text.simplified()}, line.number);
            return;
        }
    }
    endGrid();
    if (Draft* puzzle = m_records.heldGrid();
        puzzle != nullptr && isSimpleSudokuMove(line.symbols)) {
        try {
            applySimpleSudokuMove(QStringView(line.symbols).trimmed(), *puzzle);
        } catch (const ReadError&) {
            m_records.dropHeldGrid();
            throw;
        }
    } else if (const std::optional<LinkAdvice> advice = adviceOnLink(line.symbols)) {
        if (advice->isMeantAsPuzzle) {
            throw ReadError{advice->text};
        }
        m_records.addDoubt({advice->text}, line.number);
    } else if (std::optional<NamedTable> table = NamedTable::withHeader(line)) {
        m_table = std::move(table);
        m_title.clear();
    } else {
        m_records.passOver(line.symbols, line.number);
        noteTitle(line.text);
    }
}

void TextReader::endGrid()
{
    if (m_rows.empty()) {
        return;
    }
    m_rowsTogether = 0;
    const std::vector<GridRows> groups = groupRows(std::exchange(m_rows, {}));
    for (const GridRows& rows : groups) {
        readGroup(rows, groups.size() > 1);
    }
    m_section = SadManSection::Puzzle;
}

void TextReader::readGroup(const GridRows& rows, bool touchesGrid)
{
    if (m_section == SadManSection::Other) {
        return;
    }
    const qint64 line = rows.front().line;
    const bool addsToPuzzle = m_section != SadManSection::Puzzle && m_records.heldGrid() != nullptr;
    try {
        for (const Draft& grid : readGrids(rows)) {
            if (addsToPuzzle) {
                applySadManSection(m_section, grid, *m_records.heldGrid());
            } else if (m_section != SadManSection::PencilMarks) {
                m_records.addGrid(grid, std::exchange(m_title, {}), line);
            }
        }
    } catch (const ReadError& error) {
        if (addsToPuzzle) {
            m_records.dropHeldGrid();
        }
        // A number or two in prose is no attempt at a grid.
        const GridRow& first = rows.front();
        const bool isStrayRow =
            touchesGrid && first.cells.size() == 9 && !first.isEmpty() && !first.numbersColumns();
        if (rows.size() >= 3 || isStrayRow || addsToPuzzle) {
            m_records.addFault(error, line);
        } else {
            m_records.addDoubt(error, line);
            m_records.passOver(error.cellsRead, line);
        }
    }
}

void TextReader::addPuzzle(PuzzleRecord puzzle, const QString& comment, qint64 line)
{
    endGrid();
    const QString title = std::exchange(m_title, {});
    m_records.addPuzzle(std::move(puzzle), comment.isEmpty() ? title : comment, line);
}

} // namespace wings
