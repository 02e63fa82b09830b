#include "tutor/quiz/reasons.h"

#include "text/tr.h"
#include "tutor/judge/four_cell_faults.h"

namespace wings {
namespace {

/// The cells that a question shows.
struct Shown {
    Position position;
    CellSet pivot;
    CellSet wings;
    std::vector<Candidate> links;

    CellSet cells() const { return pivot | wings; }
};

bool isAllPairs(Technique technique)
{
    return technique == Technique::YWing || technique == Technique::XyChain;
}

int digitsIn(Technique technique)
{
    return technique == Technique::WxyzWing ? 4 : 3;
}

/// "r1c1 has 1 and 2."
Prose holdingsOf(const Position& position, CellSet cells)
{
    Prose text;
    for (const Cell cell : cells) {
        text.add(say(Tr::tr("%1 has %2."), cell, position.candidates(cell)));
    }
    return text;
}

ReasonCheck checkSizes(const Shown& shown, Technique technique)
{
    const CellSet pairs = shown.position.cellsOfSize(2);
    if (isAllPairs(technique)) {
        return {!pairs.containsAll(shown.cells()),
                say(Tr::tr("Each of the cells has exactly two candidates."))};
    }
    return {!pairs.containsAll(shown.wings),
            say(Tr::tr("Each {wing} has exactly two candidates. The other cells may have more."))};
}

/// Whether one of `from` sees none of `to`.
ReasonCheck checkSight(CellSet from, CellSet to)
{
    ReasonCheck check;
    for (const Cell cell : from) {
        const CellSet seen = peers(cell) & to;
        if (seen.empty()) {
            return {true};
        }
        check.rebuttal.add(say(Tr::tr("%1 sees %2 in %3."), cell, seen.first(),
                               *sharedHouse({cell, seen.first()})));
    }
    return check;
}

ReasonCheck checkPivotsTwin(const Shown& shown)
{
    const Position& position = shown.position;
    const DigitSet own = position.candidates(shown.pivot);
    return {own == position.candidates(shown.wings.first()) ||
                own == position.candidates(shown.wings.last()),
            say(Tr::tr("The {pivot} has %1, and neither {wing} has exactly those."), own)};
}

ReasonCheck checkThirdPlace(const Shown& shown)
{
    const Digit digit = shown.links.front().digit;
    for (const House house : housesOf(shown.pivot.first())) {
        if ((house.cells() & shown.position.cellsWith(digit)) == shown.pivot) {
            return {false, say(Tr::tr("In %1, only %2 have the candidate %3."), house, shown.pivot,
                               digit)};
        }
    }
    return {true};
}

ReasonCheck checkArrows(const Shown& shown)
{
    for (std::size_t at = 1; at + 1 < shown.links.size(); at += 2) {
        if (!sees(shown.links[at].cell, shown.links[at + 1].cell)) {
            return {true};
        }
    }
    return {false, say(Tr::tr("Each arrow stays within a row, column or box."))};
}

ReasonCheck checkOddPair(const Shown& shown)
{
    const CellSet cells = shown.cells();
    if (!shown.position.candidates(cells).hasTwo()) {
        return {false, say(Tr::tr("The cells are not all the same pair, so any length will do."))};
    }
    return {cells.size() % 2 == 1, say(Tr::tr("It has %1 cells, an even number."), cells.size())};
}

} // namespace

Prose labelOf(Judgement reason, const Question& question)
{
    switch (reason) {
    case Judgement::NotBivalue:
        return say(isAllPairs(question.technique())
                       ? Tr::tr("One cell has more than two candidates")
                       : Tr::tr("One {wing} has more than two candidates"));
    case Judgement::WingUnseen:
        return say(Tr::tr("A {wing} does not see the {pivot}"));
    case Judgement::TooManyDigits:
        return say(Tr::tr("There are %1 different digits in all"),
                   digitsIn(question.technique()) + 1);
    case Judgement::SamePivotDigit:
        return say(Tr::tr("The two {wings} are the same pair"));
    case Judgement::NoThirdDigit:
        return say(Tr::tr("A {wing} is the same pair as the {pivot}"));
    case Judgement::NakedTriple:
        return say(Tr::tr("All are in one row, column or box"));
    case Judgement::NotSamePair:
        return say(Tr::tr("The {wings} are two different pairs"));
    case Judgement::ThirdPlace:
        return say(Tr::tr("The link's digit has a third place in the link's row, column or box"));
    case Judgement::LinkUnseen:
        return say(Tr::tr("An end of the link sees neither {wing}"));
    case Judgement::TwoLooseDigits:
        return say(Tr::tr("Two digits could each be used twice"));
    case Judgement::BrokenLink:
        return say(Tr::tr("A cell does not see the next one"));
    case Judgement::OddRemotePair:
        return say(Tr::tr("The cells are all one pair, and odd in number"));
    default:
        assert(reason == Judgement::EndsDiffer);
        return say(Tr::tr("The two ends have different digits spare"));
    }
}

ReasonCheck checkReason(Judgement reason, const Question& question)
{
    const Position& position = question.position;
    const Shown shown{position, CellSet::of(question.shown.pivot),
                      CellSet::of(question.shown.wings), question.links};
    const DigitSet digits = position.candidates(shown.cells());
    const DigitSet first = position.candidates(shown.wings.first());
    const bool wingsMatch = first == position.candidates(shown.wings.last());
    switch (reason) {
    case Judgement::NotBivalue:
        return checkSizes(shown, question.technique());
    case Judgement::WingUnseen:
        return checkSight(shown.wings, shown.pivot);
    case Judgement::TooManyDigits:
        return {digits.size() > digitsIn(question.technique()),
                say(Tr::tr("There are just %1 digits in all: %2."), digits.size(), digits)};
    case Judgement::SamePivotDigit:
        return {wingsMatch,
                say(Tr::tr("The {wings} differ.")).add(holdingsOf(position, shown.wings))};
    case Judgement::NoThirdDigit:
        return checkPivotsTwin(shown);
    case Judgement::NakedTriple:
        return {allSeeEachOther(shown.cells()),
                say(Tr::tr("No row, column or box holds all three cells."))};
    case Judgement::NotSamePair:
        return {!wingsMatch, say(Tr::tr("Both {wings} have %1."), first)};
    case Judgement::ThirdPlace:
        return checkThirdPlace(shown);
    case Judgement::LinkUnseen:
        return checkSight(shown.pivot, shown.wings);
    case Judgement::TwoLooseDigits: {
        const DigitSet loose = looseDigits(position, shown.cells());
        return {loose.size() > 1, say(Tr::tr("Only %1 could be used twice. The cells with any "
                                             "other digit all see each other."),
                                      loose)};
    }
    case Judgement::BrokenLink:
        return checkArrows(shown);
    case Judgement::OddRemotePair:
        return checkOddPair(shown);
    default:
        assert(reason == Judgement::EndsDiffer);
        return {shown.links.front().digit != shown.links.back().digit,
                say(Tr::tr("Both ends have %1 spare."), shown.links.front().digit)};
    }
}

} // namespace wings
