#include "tutor/quiz/fakes.h"

#include "techniques/catalogue.h"
#include "tutor/quiz/fakes/finders.h"

#include <algorithm>
#include <cstdlib>

namespace wings {
namespace {

/// The judge is far slower than the finders, and a question needs only a few to choose from.
constexpr std::size_t mostFakesJudged = 6;

std::vector<Figure> unjudgedFakes(const Deduction& wing, const Position& position, Judgement fault,
                                  Random& random)
{
    switch (wing.technique) {
    case Technique::WWing:
        return wWingFakes(position, fault);
    case Technique::WxyzWing:
        return fourCellFakes(position, fault);
    case Technique::XyChain:
        return chainFakes(position, fault, wing.cells.size(), random);
    default:
        return threeCellFakes(wing.technique, position, fault);
    }
}

bool isSomeWing(const Position& position, CellSet cells)
{
    return std::ranges::any_of(wingTechniques(), [&](Technique technique) {
        return !recognise(technique, position, cells).empty();
    });
}

} // namespace

Figure figureOf(const Position& position, const Deduction& wing)
{
    if (!wing.chain.empty()) {
        return chainFigure(wing.chain);
    }
    Figure figure{{wing.technique,
                   {wing.pivot.begin(), wing.pivot.end()},
                   {wing.wings.begin(), wing.wings.end()}}};
    if (wing.technique == Technique::WWing) {
        const Digit link = (position.candidates(wing.wings) - wing.digits).first();
        figure.links = {{wing.pivot.first(), link}, {wing.pivot.last(), link}};
    }
    return figure;
}

std::vector<Judgement> faultsOf(Technique technique)
{
    using enum Judgement;
    switch (technique) {
    case Technique::XyzWing:
        return {NotBivalue, WingUnseen, TooManyDigits, SamePivotDigit, NakedTriple};
    case Technique::WWing:
        return {NotBivalue, NotSamePair, ThirdPlace, LinkUnseen};
    case Technique::WxyzWing:
        return {TooManyDigits, TwoLooseDigits};
    case Technique::XyChain:
        return {NotBivalue, BrokenLink, EndsDiffer, OddRemotePair};
    default:
        return {NotBivalue,   WingUnseen,  TooManyDigits, SamePivotDigit,
                NoThirdDigit, NakedTriple, XyzWing,       WrongPivot};
    }
}

Judgement reasonFor(Judgement fault)
{
    switch (fault) {
    case Judgement::XyzWing:
        return Judgement::NotBivalue;
    case Judgement::WrongPivot:
        return Judgement::WingUnseen;
    default:
        return fault;
    }
}

bool almostSee(Cell a, Cell b)
{
    return !sees(a, b) && (a.row() / 3 == b.row() / 3 || a.column() / 3 == b.column() / 3 ||
                           std::abs(a.row() - b.row()) == std::abs(a.column() - b.column()));
}

bool hasBait(const Position& position, CellSet pattern, CellSet holders, DigitSet digits)
{
    return position.candidates(commonPeers(holders) - pattern).intersects(digits);
}

std::vector<Figure> fakesLike(const Deduction& wing, const Position& position, Judgement fault,
                              Random& random)
{
    std::vector<Figure> fakes = unjudgedFakes(wing, position, fault, random);
    random.shuffle(fakes);
    fakes.resize(std::min(fakes.size(), mostFakesJudged));
    const bool mayBeAWing = reasonFor(fault) != fault;
    std::erase_if(fakes, [&](const Figure& fake) {
        return (!mayBeAWing && isSomeWing(position, fake.claim.cells())) ||
               judge(position, fake.claim).judgement != fault;
    });
    return fakes;
}

} // namespace wings
