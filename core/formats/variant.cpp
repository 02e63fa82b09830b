#include "formats/variant.h"

#include "formats/read_error.h"
#include "solve/solutions.h"
#include "text/tr.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace wings {
namespace {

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

void requireSizeNine(int size)
{
    if (size != 9) {
        throw ReadError{Tr::tr("This puzzle is %1×%1. Only 9×9 Sudoku can be read.").arg(size)};
    }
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
