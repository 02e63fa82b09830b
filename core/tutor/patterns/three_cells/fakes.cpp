#include "techniques/catalogue.h"
#include "tutor/patterns/rule_parts.h"
#include "tutor/patterns/three_cells/three_cell_wing.h"

namespace wings {
namespace {

/// What is wrong with the digits alone, if it is one thing. Only wing `b` may be at fault.
std::optional<Judgement> digitFault(DigitSet pivot, DigitSet a, DigitSet b)
{
    const int digits = (pivot | a | b).size();
    if (a == pivot || (a & pivot).size() != pivot.size() - 1) {
        return std::nullopt;
    }
    if (digits == 4 && b.hasTwo() && (b & pivot).hasOne() && (b & pivot) != (a & pivot)) {
        return Judgement::TooManyDigits;
    }
    if (digits != 3) {
        return std::nullopt;
    }
    if (!b.hasTwo()) {
        return Judgement::NotBivalue;
    }
    if (b == a) {
        return Judgement::SamePivotDigit;
    }
    return b == pivot ? Judgement::NoThirdDigit : Judgement::Correct;
}

/// The same for where the cells lie. The pivot sees `a`.
std::optional<Judgement> placeFault(Cell pivot, Cell a, Cell b)
{
    if (sees(pivot, b)) {
        return sees(a, b) ? Judgement::NakedTriple : Judgement::Correct;
    }
    return almostSee(pivot, b) && !sees(a, b) ? std::optional(Judgement::WingUnseen) : std::nullopt;
}

bool hasOnly(Judgement fault, const Position& position, Cell pivot, Cell a, Cell b)
{
    const auto digits =
        digitFault(position.candidates(pivot), position.candidates(a), position.candidates(b));
    const auto places = placeFault(pivot, a, b);
    return (digits == fault && places == Judgement::Correct) ||
           (places == fault && digits == Judgement::Correct);
}

bool wouldStrike(const Position& position, Cell pivot, Cell a, Cell b)
{
    const DigitSet own = position.candidates(pivot);
    const CellSet cells{pivot, a, b};
    return own.hasTwo() ? hasBait(position, cells, {a, b}, position.candidates(a) - own)
                        : hasBait(position, cells, cells, position.candidates(a));
}

Figure threeCellFigure(Technique technique, Cell pivot, CellSet wings)
{
    return {technique, {pivot}, {wings.first(), wings.last()}};
}

/// Real wings, shown with the wrong pivot or under the wrong name.
std::vector<Figure> mislabelled(const Position& position, Judgement fault, Technique shown)
{
    std::vector<Figure> fakes;
    const bool movesPivot = fault == Judgement::WrongPivot;
    for (const Deduction& wing : findAll(movesPivot ? shown : Technique::XyzWing, position)) {
        for (const Cell pivot : movesPivot ? wing.wings : wing.pivot) {
            fakes.push_back(threeCellFigure(shown, pivot, wing.cells - pivot));
        }
    }
    return fakes;
}

} // namespace

std::vector<Figure> ThreeCellWing::fakes(const Position& position, const Deduction& /*wing*/,
                                         Judgement broken, Random& /*random*/) const
{
    if (isMisnaming(broken)) {
        return mislabelled(position, broken, technique());
    }
    const CellSet pairs = position.cellsOfSize(2);
    const CellSet triples = position.cellsOfSize(3);
    std::vector<Figure> found;
    for (const Cell pivot : position.cellsOfSize(pivotSizeOf(technique()))) {
        for (const Cell a : (pairs & peers(pivot))) {
            for (const Cell b : (pairs | triples) - pivot - a) {
                // A naked triple has done its striking before any wing is looked for.
                if (hasOnly(broken, position, pivot, a, b) &&
                    (broken == Judgement::NakedTriple || wouldStrike(position, pivot, a, b))) {
                    found.push_back(threeCellFigure(technique(), pivot, {a, b}));
                }
            }
        }
    }
    return found;
}

} // namespace wings
