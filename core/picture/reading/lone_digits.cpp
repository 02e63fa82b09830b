#include "picture/reading/lone_digits.h"

#include "diagnosis/diagnosis.h"
#include "solve/solutions.h"

#include <algorithm>
#include <cmath>
#include <functional>

// One cell cannot show whether its lone digit is a value or a mark, since some programs draw their
// values smaller than others draw their marks. So each is compared with the rest of its picture:
// with the tallest lone digits, which are values, and with the cells that plainly hold marks. Where
// that is a close call, the reading that makes the better puzzle is taken, and is disputed.
namespace wings {
namespace {

/// How one kind of digit is drawn. Height and weight are logarithms, since only ratios count.
struct DigitLook {
    float height = 0;
    float weight = 0;
    Look::Colour ink{};
};

DigitLook usualLook(CellSet among, const SeenCells& cells)
{
    const auto median = [&](auto measure) {
        std::vector<float> values;
        for (const Cell cell : among) {
            values.push_back(measure(cells[cell.index()].look));
        }
        std::ranges::sort(values);
        return values[values.size() / 2];
    };
    DigitLook usual{median([](const Look& look) { return std::log(look.height); }),
                    median([](const Look& look) { return std::log(look.stroke + 0.001F); })};
    for (std::size_t channel = 0; channel < usual.ink.size(); ++channel) {
        usual.ink[channel] = median([&](const Look& look) { return look.ink[channel]; });
    }
    return usual;
}

/// About 1 for a difference that is just beyond chance. Entries often have the weight and colour of
/// marks, so those count for less.
float difference(const DigitLook& one, const DigitLook& other)
{
    const float tint =
        std::hypot(one.ink[0] - other.ink[0], one.ink[1] - other.ink[1], one.ink[2] - other.ink[2]);
    return std::abs(one.height - other.height) / 0.07F +
           std::min(std::abs(one.weight - other.weight) / 0.25F, 1.0F) + std::min(tint / 100, 1.0F);
}

/// As many as any puzzle has clues, but for those that are far shorter than the rest.
CellSet tallest(CellSet lone, const SeenCells& cells)
{
    const auto height = [&](Cell cell) { return cells[cell.index()].look.height; };
    std::vector<Cell> sorted(lone.begin(), lone.end());
    std::ranges::stable_sort(sorted, std::greater(), height);
    const float top = height(sorted[std::min<std::size_t>(2, sorted.size() / 3)]);
    CellSet tall;
    for (const Cell cell : sorted) {
        if (tall.size() < fewestClues && height(cell) > 0.75F * top) {
            tall.insert(cell);
        }
    }
    return tall;
}

/// 2 if the digits of these cells have one solution, 1 if they have several, and else 0.
int senseAsValues(CellSet among, const SeenCells& cells)
{
    Position position;
    for (const Cell cell : among) {
        position.give({cell, cells[cell.index()].digits().first()});
    }
    const int solutions = clashingCells(position).empty() ? countSolutions(position) : 0;
    return solutions == 0 ? 0 : 3 - std::min(solutions, 2);
}

/// Those `among` whose digit is still a mark in a cell that they see.
CellSet stillMarked(CellSet among, CellSet marked, const SeenCells& cells)
{
    CellSet found;
    for (const Cell cell : among) {
        if (std::ranges::any_of(peers(cell) & marked, [&](Cell peer) {
                return cells[peer.index()].digits().intersects(cells[cell.index()].digits());
            })) {
            found.insert(cell);
        }
    }
    return found;
}

struct Leanings {
    CellSet toMark;
    CellSet close;
};

Leanings leaningsOf(CellSet lone, CellSet marked, const Sighting& sighting)
{
    const SeenCells& cells = sighting.cells;
    const CellSet tall = tallest(lone, cells);
    const DigitLook value = usualLook(tall, cells);
    // With no marks to go by, they would be half as tall as the values.
    const DigitLook mark = marked.size() >= 3
                               ? usualLook(marked, cells)
                               : DigitLook{value.height - 0.75F, value.weight, value.ink};
    // A diagram may have no values at all, and then the tallest are marks too.
    const bool mayLackValues = tall.size() < fewestClues && value.height < mark.height + 0.15F;
    // A player who rubs out marks does so when a digit is placed, and no sooner.
    const CellSet unplaced = stillMarked(lone, marked, cells);
    const bool rubsOut = marked.size() >= 10 && 8 * (unplaced & tall).size() <= tall.size();
    Leanings leanings;
    for (const Cell cell : lone) {
        const SeenCell& seen = cells[cell.index()];
        const DigitLook look = usualLook({cell}, cells);
        float lean = mayLackValues ? 1 : difference(look, value) - difference(look, mark);
        // It would stand elsewhere in its cell if it were a mark like the others.
        if (!sighting.marksInMiddle.contains(seen.digits().first())) {
            lean -= 4;
        }
        if (rubsOut) {
            lean += unplaced.contains(cell) ? 3.0F : -2.0F;
        }
        if (lean > 0) {
            leanings.toMark.insert(cell);
        }
        if (std::abs(lean) < 1.5F) {
            leanings.close.insert(cell);
        }
    }
    return leanings;
}

} // namespace

LoneDigits judgeLoneDigits(const Sighting& sighting)
{
    const SeenCells& cells = sighting.cells;
    CellSet central;
    CellSet penned;
    CellSet marked;
    CellSet aside;
    for (const Cell cell : allCells) {
        const SeenCell& seen = cells[cell.index()];
        if (seen.hasDigitInMiddle()) {
            (seen.isHandwritten() && seen.look.height > 0.36F ? penned : central).insert(cell);
        } else if (!seen.digits().empty()) {
            marked.insert(cell);
            aside |= seen.digits().hasOne() ? CellSet{cell} : CellSet();
        }
    }
    const CellSet all = central | penned;
    const auto sense = [&](CellSet values) { return senseAsValues(values, cells); };
    // A few programs write their values small and in a corner.
    if (all.size() < fewestClues && aside.size() >= fewestClues && sense(all | aside) == 2) {
        return {all | aside, aside};
    }
    if (central.empty()) {
        return {all};
    }
    const auto [toMark, close] = leaningsOf(central, marked, sighting);
    const CellSet values = all - toMark;
    if (close.empty()) {
        // However small they are, they may be clues if there is no puzzle without them.
        const bool areNeeded = !toMark.empty() && sense(values) < 2 && sense(all) == 2;
        return {values, areNeeded ? toMark : CellSet()};
    }
    const int gain = sense(values | close) - sense(values - close);
    const bool areValues = gain == 0 ? 2 * (close & values).size() >= close.size() : gain > 0;
    return {areValues ? values | close : values - close, close};
}

} // namespace wings
