#include "solve/basics.h"

#include "solve/matching.h"

#include <bit>

namespace wings {
namespace {

/// With fewer open cells or rows than this, a subset or fish would leave a single.
constexpr int fewestForSubset = 4;

} // namespace

bool Basics::exhaust()
{
    do {
        if (!m_grid.settle()) {
            return false;
        }
        m_grid.copyTo(m_position);
        m_struck = false;
        if (m_position.isFull()) {
            break;
        }
        CellSet changed;
        for (const Digit digit : allDigits) {
            const CellSet now = m_position.cellsWith(digit);
            const CellSet before = m_searched.cellsWith(digit);
            if (now != before && !strikeByFish(digit)) {
                return false;
            }
            changed |= (now | before) - (now & before);
            m_searched.erase(digit, before);
            m_searched.insert(digit, now);
        }
        for (const House house : allHouses) {
            if (house.cells().intersects(changed) && !strikeBySubsets(house)) {
                return false;
            }
        }
    } while (m_struck);
    return true;
}

void Basics::take(const Deduction& step)
{
    if (step.placement) {
        m_grid.place(*step.placement);
    }
    for (const Digit digit : allDigits) {
        m_grid.strike(digit, step.strikes.cellsWith(digit));
    }
}

bool Basics::strikeBySubsets(House house)
{
    const CellSet cells = house.cells() & m_position.emptyCells();
    if (cells.size() < fewestForSubset) {
        return true;
    }
    Choices before;
    for (const Cell cell : cells) {
        before.options[before.count++] = m_position.candidates(cell).mask();
    }
    Choices after = before;
    if (!keepPairable(after)) {
        return false;
    }
    if (after.options != before.options) {
        m_struck = true;
        int item = 0;
        for (const Cell cell : cells) {
            const DigitSet kept = DigitSet::fromMask(after.options[item++]);
            for (const Digit digit : m_position.candidates(cell) - kept) {
                m_grid.strike({cell, digit});
            }
        }
    }
    return true;
}

bool Basics::strikeByFish(Digit digit)
{
    if (m_position.cellsWith(digit).size() <= 2 * fewestForSubset) {
        return true;
    }
    const Choices before{m_grid.columnsByRow(digit), 9};
    Choices after = before;
    if (!keepPairable(after)) {
        return false;
    }
    for (int row = 0; row < 9; ++row) {
        for (unsigned lost = before.options[row] ^ after.options[row]; lost != 0;
             lost &= lost - 1) {
            m_grid.strike({Cell::at(row, std::countr_zero(lost)), digit});
            m_struck = true;
        }
    }
    return true;
}

} // namespace wings
