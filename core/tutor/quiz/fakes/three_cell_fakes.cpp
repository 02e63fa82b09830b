#include "techniques/catalogue.h"
#include "tutor/quiz/fakes/finders.h"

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
    return {{technique, {pivot}, {wings.first(), wings.last()}}};
}

/// Real wings, wrongly labelled as Y-Wings.
std::vector<Figure> mislabelled(const Position& position, Judgement fault)
{
    std::vector<Figure> fakes;
    const bool movesPivot = fault == Judgement::WrongPivot;
    for (const Deduction& wing :
         findAll(movesPivot ? Technique::YWing : Technique::XyzWing, position)) {
        for (const Cell pivot : movesPivot ? wing.wings : wing.pivot) {
            fakes.push_back(threeCellFigure(Technique::YWing, pivot, wing.cells - pivot));
        }
    }
    return fakes;
}

} // namespace

std::vector<Figure> threeCellFakes(Technique technique, const Position& position, Judgement fault)
{
    if (reasonFor(fault) != fault) {
        return mislabelled(position, fault);
    }
    const CellSet pairs = position.cellsOfSize(2);
    const CellSet triples = position.cellsOfSize(3);
    std::vector<Figure> fakes;
    for (const Cell pivot : technique == Technique::YWing ? pairs : triples) {
        for (const Cell a : (pairs & peers(pivot))) {
            for (const Cell b : (pairs | triples) - pivot - a) {
                // A naked triple has done its striking before any wing is looked for.
                if (hasOnly(fault, position, pivot, a, b) &&
                    (fault == Judgement::NakedTriple || wouldStrike(position, pivot, a, b))) {
                    fakes.push_back(threeCellFigure(technique, pivot, {a, b}));
                }
            }
        }
    }
    return fakes;
}

} // namespace wings
