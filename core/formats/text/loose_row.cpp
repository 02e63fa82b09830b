#include "formats/text/loose_row.h"

#include "solve/solutions.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace wings {
namespace {

constexpr qsizetype longestLooseRow = 400;
/// Ten rows, with their rules and an empty line after each.
constexpr std::size_t mostLinesOfGrid = 32;

/// The stretch between a line's words that is most nearly nine cells.
std::optional<GridRow> readRowAmongWords(const QString& symbols)
{
    static const QRegularExpression words(QStringLiteral(
        // A label with its number, up to the colon; or the left side of an assignment.
        R"(^\W{0,3}(?![xX][\dxX ])\p{L}[^:|]*+:|^[^=]*+=)"
        // A word that is neither blanks nor the label of a cell, and is not a field of its own.
        R"(|(?<![^\s(\[])(?![xX]++\b|None\b|null\b)[(\[]?(?:\p{L}[\p{L}'.]++|[I](?= \p{L}))(?![^\s()\[\]:!?,])[()\]:!?]*+)"
        // A remark, or a word that touches the last cell.
        R"(|(?:\s(?:#\s|//|<-)|(?<=[\d.])(?![xX])\p{L}{3}).*+)"));
    static const QRegularExpression edges(
        QStringLiteral(R"(^[ (]++(?=[^\t])|^ *+[\[{]++|(?<=[\]}"'])[\]}),; ]++$)"));
    std::optional<GridRow> best;
    const auto missOf = [](const GridRow& row) { return std::abs(std::ssize(row.cells) - 9); };
    for (QString stretch : symbols.split(words)) {
        const std::optional<GridRow> row =
            stretch.size() < 7 ? std::nullopt : readGridRow(stretch.remove(edges));
        if (row && missOf(*row) <= 2 && (!best || missOf(*row) < missOf(*best))) {
            best = row;
        }
    }
    return best;
}

/// The rows that are surely a grid's: not labels, borders or a spreadsheet's margins.
GridRows sureRows(const GridRows& rows)
{
    GridRows sure;
    std::size_t mayBeMargin = 0;
    for (const GridRow& row : rows) {
        if (row.isSheet && row.isEmpty() && row.blanks.isEmpty()) {
            mayBeMargin += sure.empty() ? 0 : 1;
        } else if (row.isEmpty() ? row.blanks == u"." || row.blanks == u"0"
                                 : !sure.empty() || !row.numbersColumns()) {
            sure.resize(sure.size() + std::exchange(mayBeMargin, 0));
            sure.push_back(row);
        }
    }
    return sure;
}

/// Whether the first nine rows, as a grid, would have a solution.
bool isSolvable(const GridRows& rows)
{
    Draft draft;
    for (const Cell cell : allCells) {
        if (const std::vector<RowCell>& cells = rows[cell.row()].cells;
            cell.column() < std::ssize(cells)) {
            draft[cell].value = cells[cell.column()].value;
        }
    }
    return countSolutions(draft.toPosition(), 1) > 0;
}

/// The rows that come next: up to nine that are sure.
GridRows rowsAhead(LineQueue& following)
{
    GridRows rows;
    int together = 0;
    for (std::size_t at = 0; at < mostLinesOfGrid && following.peek(at); ++at) {
        const QString& symbols = following.peek(at)->symbols;
        const std::optional<GridRow> plain = readGridRow(symbols);
        if (const std::optional<GridRow> row = plain ? plain : readLooseRow(symbols)) {
            rows.push_back(*row);
            ++together;
            if (sureRows(rows).size() >= 9) {
                break;
            }
        } else if (QStringView(symbols).trimmed().isEmpty()
                       ? std::exchange(together, 0) > 1 && sureRows(rows).size() >= 8
                       : !isRule(symbols)) {
            break;
        }
    }
    return rows;
}

} // namespace

std::optional<GridRow> readLooseRow(const QString& symbols)
{
    if (symbols.size() > longestLooseRow) {
        return std::nullopt;
    }
    if (std::optional<GridRow> row = readSpoiltRow(symbols)) {
        return row;
    }
    const auto mayBeCell = [](QChar each) {
        return isCellSymbol(each) || QStringView(u",;\t").contains(each);
    };
    return std::ranges::count_if(symbols, mayBeCell) < 7 ? std::nullopt
                                                         : readRowAmongWords(symbols);
}

bool isRowWanted(const GridRow& row, const GridRows& above, LineQueue& following)
{
    if (sureRows(above).size() % 9 != 0) {
        return true;
    }
    const GridRows below = rowsAhead(following);
    // A word alone on a spreadsheet's row is a title, if there are nine rows without it.
    if (row.isSheet && row.isEmpty()) {
        return below.size() == 8;
    }
    const GridRows without = sureRows(below);
    if (without.size() < 9) {
        return without.size() >= 2;
    }
    // Either this line or the last is one too many, and rows out of their bands have no solution.
    GridRows with = without;
    with.insert(with.begin(), row);
    return isSolvable(with) && !isSolvable(without);
}

} // namespace wings
