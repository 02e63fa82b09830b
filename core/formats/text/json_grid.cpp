#include "formats/text/json_grid.h"

#include "formats/draft.h"
#include "formats/text/grid_block.h"
#include "formats/text/grid_row.h"
#include "solve/solutions.h"
#include "text/tr.h"

#include <QJsonArray>
#include <QJsonObject>
#include <algorithm>

namespace wings {
namespace {

/// Nothing unless it is a list of different digits.
std::optional<DigitSet> jsonDigits(const QJsonArray& list)
{
    DigitSet digits;
    for (const QJsonValue item : list) {
        const int value = item.toVariant().toInt();
        if (value < 1 || value > Digit::count || digits.contains(Digit(value))) {
            return std::nullopt;
        }
        digits.insert(Digit(value));
    }
    return digits;
}

/// A cell, and what only a cell that is an object can say.
struct JsonCell {
    RowCell cell;
    bool isGiven = false;
    QJsonValue region;
};

std::optional<JsonCell> readJsonCell(const QJsonValue& value);

/// As f-puzzles and ipuz write one, and most programs that have a class for it.
std::optional<JsonCell> readCellObject(const QJsonObject& object)
{
    const QJsonValue given = object[u"given"];
    const QJsonValue value = given.isDouble() || given.isString() ? given : object[u"value"];
    const auto isNested = [&](const QString& key) { return object[key].toString().size() > 80; };
    std::optional<JsonCell> read = value.isObject() ? std::nullopt : readJsonCell(value);
    if (!read || std::ranges::any_of(object.keys(), isNested)) {
        return std::nullopt;
    }
    for (const char* key : {"given", "isGiven", "fixed", "isFixed"}) {
        read->isGiven = read->isGiven || holdsSomething(object[QLatin1String(key)]);
    }
    for (const char* key : {"centerPencilMarks", "givenPencilMarks", "candidates", "notes"}) {
        if (read->cell.marks.empty()) {
            read->cell.marks =
                jsonDigits(object[QLatin1String(key)].toArray()).value_or(DigitSet());
        }
    }
    read->cell.cornerNotes =
        jsonDigits(object[u"cornerPencilMarks"].toArray()).value_or(DigitSet());
    read->region = object[u"region"];
    return read;
}

/// Nothing if it cannot be meant as a cell.
std::optional<JsonCell> readJsonCell(const QJsonValue& value)
{
    if (value.isObject()) {
        return readCellObject(value.toObject());
    }
    if (value.isArray()) {
        const std::optional<DigitSet> digits = jsonDigits(value.toArray());
        return digits ? std::optional(JsonCell{{DraftCell::listing(*digits)}}) : std::nullopt;
    }
    const QString text = value.toVariant().toString().trimmed();
    if (value.isBool() || text.size() > Digit::count) {
        return std::nullopt;
    }
    if (text.isEmpty() || text == u"-1") {
        return JsonCell();
    }
    // Only a string can list candidates.
    return JsonCell{value.isString() || text.size() == 1 ? readRowCell(text) : RowCell{{}, text}};
}

/// Gathers cells into rows, and keeps what they say of the grid as a whole.
class JsonRows {
public:
    /// False if it cannot be meant as a row.
    bool add(const QJsonValue& row)
    {
        if (row.isString()) {
            std::optional<GridRow> read = readGridRow(row.toString());
            read = read ? read : readLooseRow(row.toString());
            m_rows.push_back(read.value_or(GridRow()));
            return read.has_value();
        }
        const QJsonArray cells = row.toArray();
        m_rows.emplace_back();
        qsizetype count = 0;
        while (count < cells.size() && addCell(cells[count])) {
            ++count;
        }
        return count > 0 && count == cells.size();
    }

    bool addCell(const QJsonValue& value)
    {
        const std::optional<JsonCell> read = readJsonCell(value);
        if (read) {
            const int index = static_cast<int>(m_regions.size()) % Cell::count;
            m_regions.append(read->region.toInt(Cell::fromIndex(index).box()));
            if (value.isObject()) {
                m_objects.insert(Cell::fromIndex(index));
            }
            if (read->isGiven) {
                m_givens.insert(Cell::fromIndex(index));
            }
            m_rows.back().cells.push_back(read->cell);
        }
        return read.has_value();
    }

    /// Whether they are near enough to a Sudoku of some size to be told what is wrong.
    bool lookLikeGrid() const
    {
        const auto countOfWidth = [this](std::size_t width) {
            return static_cast<std::size_t>(std::ranges::count_if(
                m_rows, [=](const GridRow& row) { return row.cells.size() == width; }));
        };
        const std::size_t count = m_rows.size();
        const auto isEmpty = [](const GridRow& row) { return row.isEmpty(); };
        const bool hasShape = (count >= 7 && count <= 11 && countOfWidth(9) > count / 2) ||
                              (count >= 4 && countOfWidth(count) == count);
        return hasShape && (count == 9 || !std::ranges::all_of(m_rows, isEmpty));
    }

    Draft toDraft() const
    {
        Draft draft = readGrids(m_rows).front();
        if (m_regions.size() == Cell::count) {
            requireOrdinaryBoxes(m_regions);
        }
        // Only an object can say that it is given, so a plain number beside one is a clue too.
        for (const Cell cell : allCells) {
            draft[cell].isEntry = !m_givens.empty() && (m_objects - m_givens).contains(cell);
        }
        return draft;
    }

private:
    GridRows m_rows;
    QJsonArray m_regions;
    CellSet m_objects;
    CellSet m_givens;
};

QJsonArray inNines(const QJsonArray& cells)
{
    QJsonArray rows;
    QJsonArray row;
    for (qsizetype at = 0; at < cells.size(); ++at) {
        row.append(cells[at]);
        if (row.size() == 9 || at + 1 == cells.size()) {
            rows.append(std::exchange(row, {}));
        }
    }
    return rows;
}

QJsonArray flattened(const QJsonArray& lists)
{
    QJsonArray items;
    for (const QJsonValue list : lists) {
        for (const QJsonValue item : list.isArray() ? list.toArray() : QJsonArray{list}) {
            items.append(item);
        }
    }
    return items;
}

/// The region of each cell, from either way of listing them.
QJsonArray regionOfEachCell(const QJsonArray& regions)
{
    QJsonArray items = flattened(regions);
    if (items.size() != Cell::count || !items.contains(Cell::count - 1)) {
        return items;
    }
    QJsonArray labels = items;
    for (int at = 0; at < Cell::count; ++at) {
        labels[std::clamp(items[at].toInt(), 0, Cell::count - 1)] = at / 9;
    }
    return labels;
}

} // namespace

std::optional<Draft> readJsonGrid(const QJsonArray& list)
{
    constexpr qsizetype mostRows = 25;
    const bool isFlat = std::abs(list.size() - Cell::count) <= 2;
    if (!isFlat && list.size() > mostRows) {
        return std::nullopt;
    }
    JsonRows rows;
    for (const QJsonValue row : isFlat ? inNines(list) : list) {
        if (!rows.add(row)) {
            return std::nullopt;
        }
    }
    if (!rows.lookLikeGrid()) {
        return std::nullopt;
    }
    if (isFlat) {
        requireCellCount(list.size());
    }
    return rows.toDraft();
}

bool holdsSomething(const QJsonValue& value)
{
    if (value.isObject()) {
        const QJsonObject members = value.toObject();
        return std::ranges::any_of(
            members.keys(), [&](const QString& key) { return holdsSomething(members[key]); });
    }
    return !value.toArray().isEmpty() || !value.toString().isEmpty() || value.toBool() ||
           value.toDouble() != 0;
}

void refuseVariant()
{
    throw ReadError{Tr::tr("This puzzle is a variant, with rules or regions of its own. Only "
                           "classic Sudoku can be read.")};
}

void requireOrdinaryBoxes(const QJsonValue& regions)
{
    if (regions.isUndefined() || regions.isNull()) {
        return;
    }
    const QJsonArray labels = regionOfEachCell(regions.toArray());
    if (labels.size() != Cell::count) {
        refuseVariant();
    }
    for (const Cell cell : allCells) {
        for (int box = 0; box < 9; ++box) {
            const Cell corner = Cell::at(box / 3 * 3, box % 3 * 3);
            if ((labels[cell.index()] == labels[corner.index()]) != (cell.box() == box)) {
                refuseVariant();
            }
        }
    }
}

void requireMereDecoration(const Draft& puzzle)
{
    if (countSolutions(puzzle.toPosition().givensOnly()) > 1) {
        refuseVariant();
    }
}

} // namespace wings
