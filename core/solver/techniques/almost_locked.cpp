#include "techniques/almost_locked.h"

//   A  x z ..      Every x of one set sees every x of the other, so one of the sets lacks x, and
//      |           therefore holds z. What sees every z of both is not z. With two such digits x,
//   B  x z ..      each set lacks one, and so holds all of its other digits.
namespace wings::techniques {
namespace {

bool strikeTogether(const Position& position, CellSet one, CellSet other, Candidate strike)
{
    const DigitSet common = position.candidates(one) & position.candidates(other);
    DigitSet restricted;
    for (const Digit digit : common) {
        if (allSeeEachOther((one | other) & position.cellsWith(digit))) {
            restricted.insert(digit);
        }
    }
    const auto seesAllIn = [&](CellSet cells) {
        const CellSet places = cells & position.cellsWith(strike.digit);
        return !places.empty() && peers(strike.cell).containsAll(places);
    };
    if (restricted.size() > 1 && !restricted.contains(strike.digit)) {
        return seesAllIn(one) || seesAllIn(other);
    }
    return !(restricted - strike.digit).empty() && seesAllIn(one) && seesAllIn(other);
}

/// Tries each way to deal the `rest` out between the two sets.
bool splitsIntoSets(const Position& position, CellSet one, CellSet other, CellSet rest,
                    Candidate strike)
{
    if (!allSeeEachOther(one) || !allSeeEachOther(other)) {
        return false;
    }
    if (rest.empty()) {
        return isAlmostLocked(position, one) && isAlmostLocked(position, other) &&
               strikeTogether(position, one, other, strike);
    }
    return splitsIntoSets(position, one | rest.first(), other, rest.withoutFirst(), strike) ||
           splitsIntoSets(position, one, other | rest.first(), rest.withoutFirst(), strike);
}

} // namespace

bool isAlmostLocked(const Position& position, CellSet cells)
{
    return position.emptyCells().containsAll(cells) && allSeeEachOther(cells) &&
           position.candidates(cells).size() == cells.size() + 1;
}

bool isAlsXz(const Position& position, CellSet cells, Candidate strike)
{
    return splitsIntoSets(position, {}, {}, cells, strike);
}

} // namespace wings::techniques
