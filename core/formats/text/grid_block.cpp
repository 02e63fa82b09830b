#include "formats/text/grid_block.h"

#include "formats/read_error.h"
#include "formats/variant.h"
#include "text/tr.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace wings {
namespace {

constexpr std::size_t side = 9;

/// Which of a spreadsheet's rows, or columns, are the grid's nine. All of them, if in doubt.
std::vector<bool> nineAmong(const std::vector<bool>& used)
{
    if (std::cmp_equal(std::ranges::count(used, true), side)) {
        return used;
    }
    std::vector<bool> kept(used.size(), true);
    const std::ptrdiff_t before = std::ranges::find(used, true) - used.begin();
    const std::ptrdiff_t after =
        std::ranges::find(used.rbegin(), used.rend(), true) - used.rbegin();
    const std::ptrdiff_t surplus = std::ssize(used) - std::ptrdiff_t{side};
    if (surplus <= 0 || before == std::ssize(used) || before + after < surplus) {
        return kept;
    }
    if (before + after == surplus || before == 0 || after == 0) {
        const std::ptrdiff_t first = std::min(before, surplus);
        std::fill_n(kept.begin(), first, false);
        std::fill_n(kept.rbegin(), surplus - first, false);
    }
    return kept;
}

template <class Item>
void keepOnly(std::vector<Item>& items, const std::vector<bool>& kept)
{
    std::vector<Item> remaining;
    for (std::size_t at = 0; at < items.size(); ++at) {
        if (kept[at]) {
            remaining.push_back(std::move(items[at]));
        }
    }
    items = std::move(remaining);
}

bool isSheetRow(const GridRow& row)
{
    return row.isSheet;
}

void dropEmptyColumns(GridRows& rows)
{
    const std::size_t width = rows.front().cells.size();
    if (!std::ranges::all_of(rows, [&](const GridRow& row) { return row.cells.size() >= side; })) {
        return;
    }
    std::vector<bool> used(width);
    for (const GridRow& row : rows) {
        used.resize(std::max(used.size(), row.cells.size()));
        for (std::size_t at = 0; at < row.cells.size(); ++at) {
            used[at] = used[at] || row.cells[at].value || !row.cells[at].marks.empty();
        }
    }
    // A grid starts in the first column if it can.
    if (std::find(used.begin() + side, used.end(), true) == used.end()) {
        std::fill_n(used.begin(), side, true);
    }
    const std::vector<bool> kept = nineAmong(used);
    for (GridRow& row : rows) {
        keepOnly(row.cells, kept);
    }
}

void dropEmptyRows(GridRows& rows)
{
    std::vector<bool> used;
    for (const GridRow& row : rows) {
        used.push_back(!row.isEmpty());
    }
    const auto count = static_cast<std::size_t>(std::ranges::count(used, true));
    keepOnly(rows, count % side == 0 && rows.size() != side ? used : nineAmong(used));
}

/// `---|---|---` is a row only in a grid whose blanks are dashes, and even there not between bands.
void dropBorders(GridRows& rows)
{
    QString blanks = QStringLiteral(".0");
    for (const GridRow& row : rows) {
        blanks += row.isEmpty() ? QString() : row.blanks;
    }
    std::erase_if(rows, [&](const GridRow& row) {
        return row.isEmpty() && !row.blanks.isEmpty() && !blanks.contains(row.blanks[0]);
    });
    if (rows.size() != side + 2 && rows.size() != side + 4) {
        return;
    }
    std::vector<bool> kept(rows.size(), true);
    for (std::size_t at = rows.size() == side + 2 ? 3 : 0; at < rows.size(); at += 4) {
        if (!rows[at].isEmpty() || rows[at].isSheet) {
            return;
        }
        kept[at] = false;
    }
    keepOnly(rows, kept);
}

/// A line of column numbers, or a number such as a year, may touch the grid above or below.
void dropCaptions(GridRows& rows)
{
    const auto isCaption = [&](const GridRow& row) {
        const std::size_t width = rows[rows.size() / 2].cells.size();
        return row.numbersColumns() || (!row.isSheet && row.cells.size() + 2 < width);
    };
    if (rows.size() > side && rows.size() % side != 0 && isCaption(rows.front())) {
        rows.erase(rows.begin());
    }
    if (rows.size() > side && rows.size() % side != 0 && isCaption(rows.back())) {
        rows.pop_back();
    }
}

void dropRowNumbers(GridRows& rows)
{
    int number = 0;
    const auto isNumbered = [&](const GridRow& row) {
        return row.cells.size() > side && row.cells.size() != 2 * side &&
               row.cells.front().value == Digit(++number);
    };
    if (rows.size() == side && std::ranges::all_of(rows, isNumbered)) {
        for (GridRow& row : rows) {
            if (row.cells.size() == side + 2 && row.cells.back().value == row.cells.front().value) {
                row.cells.pop_back();
            }
            row.cells.erase(row.cells.begin());
        }
    }
}

/// Empty lines part grids, but may also part the bands or the rows of one grid.
std::vector<GridRows> splitAtGaps(GridRows rows)
{
    std::vector<GridRows> groups;
    for (auto start = rows.begin(); start != rows.end();) {
        const auto end = std::find_if(start + 1, rows.end(), std::mem_fn(&GridRow::followsGap));
        const auto count = static_cast<std::size_t>(end - start);
        const bool holdsWholeGrids = count % side == 0;
        for (auto row = start; row != end; ++row) {
            const bool overflows = !groups.empty() && groups.back().size() + count > side;
            if (groups.empty() || (row == start && overflows) ||
                (holdsWholeGrids && groups.back().size() == side)) {
                groups.emplace_back();
            }
            groups.back().push_back(std::move(*row));
        }
        start = end;
    }
    return groups;
}

/// A grid that lost its line ends, and was then wrapped at another width.
void reflow(GridRows& rows)
{
    std::vector<RowCell> cells;
    for (const GridRow& row : rows) {
        cells.insert(cells.end(), row.cells.begin(), row.cells.end());
    }
    const auto isLong = [](const GridRow& row) { return row.cells.size() > 2 * side; };
    if (cells.size() != Cell::count || !std::all_of(rows.begin(), rows.end() - 1, isLong)) {
        return;
    }
    rows.assign(side, {.line = rows.front().line});
    for (const Cell cell : allCells) {
        rows[cell.row()].cells.push_back(cells[cell.index()]);
    }
}

/// The first nine rows, each cut or padded to nine cells.
QString symbolsOfRows(const GridRows& rows)
{
    QString symbols(Cell::count, u'.');
    for (const Cell cell : allCells) {
        if (cell.row() < std::ssize(rows) && cell.column() < std::ssize(rows[cell.row()].cells)) {
            if (const std::optional<Digit> value = rows[cell.row()].cells[cell.column()].value) {
                symbols[cell.index()] = QChar(u'0' + value->value());
            }
        }
    }
    return symbols;
}

void requireNineByNine(const GridRows& rows)
{
    const std::size_t width = rows.front().cells.size();
    const auto isAsWide = [&](const GridRow& row) { return row.cells.size() == width; };
    const bool isEven = std::ranges::all_of(rows, isAsWide);
    const bool holdsTwoGrids = isEven && width == 2 * side;
    if (isEven && width != side && width == rows.size()) {
        requireSizeNine(static_cast<int>(width));
    }
    for (const GridRow& row : rows) {
        const qsizetype number = &row - rows.data() + 1;
        if (!row.unreadable.isEmpty()) {
            throw ReadError{Tr::tr("“%1” stands inside a grid, but is not a row of digits and "
                                   "blanks.")
                                .arg(row.unreadable.left(80)),
                            row.line, symbolsOfRows(rows)};
        }
        if (row.cells.size() != side && !holdsTwoGrids) {
            throw ReadError{
                Tr::tr("A row needs 9 cells, and row %1 has %2.").arg(number).arg(row.cells.size()),
                row.line, symbolsOfRows(rows)};
        }
    }
    if (rows.size() != side) {
        throw ReadError{.reason =
                            Tr::tr("A grid needs 9 rows, and the one that starts here has %1.")
                                .arg(rows.size()),
                        .cellsRead = symbolsOfRows(rows)};
    }
}

/// A symbol that stands in every empty cell is the grid's blank, whatever it is.
bool hasOwnBlank(const GridRows& rows)
{
    QStringList blanks;
    for (const GridRow& row : rows) {
        for (const RowCell& cell : row.cells) {
            if (!cell.value && cell.marks.empty()) {
                blanks.append(cell.unreadable);
            }
        }
    }
    return blanks.size() > 1 && blanks.first().size() == 1 &&
           blanks.count(blanks.first()) == blanks.size();
}

void requireReadableCells(const GridRows& rows)
{
    for (const GridRow& row : rows) {
        const auto cell =
            std::ranges::find_if_not(row.cells, &QString::isEmpty, &RowCell::unreadable);
        if (cell != row.cells.end()) {
            throw ReadError{Tr::tr("Row %1, column %2 holds “%3”, which is not a digit or a blank.")
                                .arg(&row - rows.data() + 1)
                                .arg(cell - row.cells.begin() + 1)
                                .arg(cell->unreadable.left(20)),
                            row.line, symbolsOfRows(rows)};
        }
    }
}

} // namespace

std::vector<GridRows> groupRows(GridRows rows)
{
    dropBorders(rows);
    dropCaptions(rows);
    if (std::ranges::all_of(rows, isSheetRow)) {
        dropEmptyRows(rows);
    }
    std::vector<GridRows> groups = splitAtGaps(std::move(rows));
    for (GridRows& group : groups) {
        reflow(group);
        dropRowNumbers(group);
        if (std::ranges::all_of(group, isSheetRow)) {
            dropEmptyColumns(group);
        }
    }
    return groups;
}

std::vector<Draft> readGrids(const GridRows& rows)
{
    requireNineByNine(rows);
    if (!hasOwnBlank(rows)) {
        requireReadableCells(rows);
    }
    std::vector<Draft> grids(rows.front().cells.size() / side);
    for (std::size_t grid = 0; grid < grids.size(); ++grid) {
        for (const Cell cell : allCells) {
            grids[grid][cell] = rows[cell.row()].cells[grid * side + cell.column()];
        }
    }
    return grids;
}

} // namespace wings
