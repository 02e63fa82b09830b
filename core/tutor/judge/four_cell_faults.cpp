#include "tutor/judge/four_cell_faults.h"

#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/judge/verdicts.h"

#include <algorithm>

namespace wings {
namespace {

/// A way to fill the cells that breaks no rule among them, and does without a digit.
std::optional<CandidateSet> fillingWithout(const Position& position, CellSet cells, Digit unused)
{
    if (cells.empty()) {
        return CandidateSet();
    }
    const Cell cell = cells.first();
    for (const Digit digit : position.candidates(cell) - unused) {
        Position filled = position;
        filled.place({cell, digit});
        if (std::optional<CandidateSet> rest = fillingWithout(filled, cells - cell, unused)) {
            rest->insert({cell, digit});
            return rest;
        }
    }
    return std::nullopt;
}

/// Adds a stage that fills the four cells without the digit that the learner was counting on.
Verdict withFilling(Verdict verdict, Scene scene, const Claim& claim)
{
    const Position& position = scene.position;
    const CellSet cells = claim.cells();
    const DigitSet held = position.candidates(cells);
    for (const DigitSet suspects :
         {claim.strikes.digits() & held, looseDigits(position, cells), held}) {
        for (const Digit digit : suspects) {
            const std::optional<CandidateSet> filling = fillingWithout(position, cells, digit);
            if (!filling) {
                continue;
            }
            scene.emphasise(*filling, Emphasis::Style::True, Tone::First);
            scene.dimsRest = true;
            verdict.stages.push_back(
                {.kind = Stage::Kind::Case,
                 .title = say(Tr::tr("Filled without the %1"), digit),
                 .text = say(Tr::tr("Take %1. No two of these clash, and **none is %2**. So these "
                                    "cells alone do not show that one of them is %2."),
                             *filling, digit),
                 .scene = scene,
                 .teaser = say(Tr::tr("how it escapes"))});
            return verdict;
        }
    }
    return verdict;
}

} // namespace

DigitSet looseDigits(const Position& position, CellSet cells)
{
    DigitSet loose;
    for (const Digit digit : position.candidates(cells)) {
        const CellSet places = cells & position.cellsWith(digit);
        if (!sharedHouse(places)) {
            loose.insert(digit);
        }
    }
    return loose;
}

std::optional<CellSet> smallerPattern(const Position& position, CellSet cells)
{
    for (const Cell a : cells) {
        for (const Cell b : cells - a) {
            for (const CellSet part : {CellSet{a, b}, cells - a}) {
                if (position.candidates(part).size() <= part.size()) {
                    return part;
                }
            }
        }
    }
    return std::nullopt;
}

std::optional<Verdict> fourCellFault(const Position& position, const Claim& claim)
{
    const CellSet cells = claim.cells();
    if (!recognise(Technique::WxyzWing, position, cells).empty()) {
        return std::nullopt;
    }
    Scene scene{.position = position};
    scene.setRole(cells, {});
    Scene shown = scene;
    for (const Cell cell : cells) {
        if (position.candidates(cell).size() < 2) {
            shown.blame({cell});
            return verdictOf(Judgement::NotBivalue,
                             say(Tr::tr("%1 has no choice left. Each of the four cells needs at "
                                        "least two candidates."),
                                 cell),
                             shown);
        }
    }
    if (const DigitSet digits = position.candidates(cells); digits.size() > 4) {
        const Prose message = say(Tr::tr("Count the digits in the four cells: %1. That is %2, and "
                                         "the pattern needs exactly four."),
                                  digits, digits.size());
        return withFilling(verdictOf(Judgement::TooManyDigits, message, shown), scene, claim);
    }
    if (const std::optional<CellSet> part = smallerPattern(position, cells)) {
        shown.ring(*part, allDigits);
        return verdictOf(Judgement::OtherPattern,
                         say(Tr::tr("%1 have only %2 between them. Look at those cells on their "
                                    "own first: a WXYZ-Wing needs all four of its cells."),
                             *part, position.candidates(*part)),
                         shown);
    }
    if (const DigitSet loose = looseDigits(position, cells); loose.size() > 1) {
        shown.ring(cells, loose, Tone::Strike);
        const Prose message =
            say(Tr::tr("Each of %1 could be used twice here, in cells that do not see each other. "
                       "With two such digits, either can stand in for the other, so neither is "
                       "sure to be used."),
                loose);
        return withFilling(verdictOf(Judgement::TwoLooseDigits, message, shown), scene, claim);
    }
    return verdictOf(
        Judgement::OtherPattern,
        say(sharedHouse(cells)
                ? Tr::tr("All four cells see each other, so this is something "
                         "simpler: a **naked quad**.")
                : Tr::tr("A WXYZ-Wing lies in two houses that cross, and exactly one "
                         "of its digits could be used twice. These cells are not so.")),
        shown);
}

} // namespace wings
