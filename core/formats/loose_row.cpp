#include "formats/loose_row.h"

#include <QRegularExpression>

#include <algorithm>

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
        R"(^[^:|]*?\p{L}[^:|]*+:|^[^=]*+=)"
        // A word that is neither blanks nor the label of a cell, and is not a field of its own.
        R"(|(?<![^\s(\[])(?![xX]++\b|None\b|null\b)[(\[]?(?:\p{L}[\p{L}'.]++|[I](?= \p{L}))(?![^\s()\[\]:!?,])[()\]:!?]*+)"
        // A remark.
        R"(|\s(?:#\s|//|<-).*+)"));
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
std::size_t rowsSpanned(const GridRows& rows)
{
    std::size_t count = 0;
    std::size_t mayBeMargin = 0;
    for (const GridRow& row : rows) {
        if (row.isSheet && row.isEmpty() && row.blanks.isEmpty()) {
            mayBeMargin += count > 0 ? 1 : 0;
        } else if (row.isEmpty() ? row.blanks == u"." || row.blanks == u"0"
                                 : count > 0 || !row.numbersColumns()) {
            count += std::exchange(mayBeMargin, 0) + 1;
        }
    }
    return count;
}

/// The rows that come next: up to nine, or ten if the ninth is loose.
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
            if (rowsSpanned(rows) >= (plain ? 9 : 10)) {
                break;
            }
        } else if (QStringView(symbols).trimmed().isEmpty()
                       ? std::exchange(together, 0) > 1 && rowsSpanned(rows) >= 8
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

bool endsInsideGrid(const GridRows& rows)
{
    return rowsSpanned(rows) % 9 != 0;
}

bool isRowWanted(const GridRow& row, const GridRows& above, LineQueue& following)
{
    if (endsInsideGrid(above)) {
        return true;
    }
    const GridRows below = rowsAhead(following);
    // A word alone on a spreadsheet's row is a title, if there are nine rows without it.
    if (row.isSheet && row.isEmpty()) {
        return below.size() == 8;
    }
    // With ten, the ninth starts another grid in the way that this row does.
    const std::size_t count = rowsSpanned(below);
    return count >= 2 && count != 9;
}

} // namespace wings
