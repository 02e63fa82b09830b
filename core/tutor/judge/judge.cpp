#include "tutor/judge/judge.h"

#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/judge/verdicts.h"
#include "tutor/patterns/names.h"
#include "tutor/words/teacher.h"

#include <algorithm>

namespace wings {
namespace {

bool fitsShape(Technique technique, CellSet cells)
{
    const ClaimShape shape = wingTeacherOf(technique).shape();
    return cells.size() >= shape.fewestCells && cells.size() <= shape.mostCells;
}

Prose shapeRule(Technique technique)
{
    return say(Tr::tr("Every %1 has %2."), Prose(nameOf(technique)),
               wingTeacherOf(technique).shape().description);
}

/// Of several readings of the same cells, the one that best agrees with the strikes.
const Deduction& likeliest(const std::vector<Deduction>& readings, const CandidateSet& strikes)
{
    return *std::ranges::min_element(readings, {}, [&](const Deduction& wing) {
        return std::tuple((strikes - wing.strikes).size(), wing.strikes.empty(),
                          !strikes.empty() && strikes != wing.strikes,
                          !wing.digits.intersects(strikes.digits()));
    });
}

Verdict noSuchPattern(const Position& position, CellSet cells, const Prose& message)
{
    Scene scene{.position = position};
    scene.setRole(cells, {});
    Verdict verdict = verdictOf(Judgement::OtherPattern, message, scene);
    verdict.stages.front().title = say(Tr::tr("Not a wing"));
    return verdict;
}

Verdict judgeReading(Technique technique, const Position& position, CellSet cells,
                     const CandidateSet& strikes)
{
    Claim claim = wingTeacherOf(technique).read(position, cells);
    claim.strikes = strikes;
    return judge(position, claim);
}

} // namespace

std::optional<Prose> shapeError(const Claim& claim)
{
    if (tierOf(claim.technique) != Tier::Wing) {
        return say(Tr::tr("Only wings can be judged."));
    }
    if (std::ssize(claim.pivot) + std::ssize(claim.wings) != claim.cells().size()) {
        return say(Tr::tr("The same cell is named twice."));
    }
    const std::optional<int> wings = wingTeacherOf(claim.technique).shape().wings;
    if (!fitsShape(claim.technique, claim.cells()) || (wings && wings != std::ssize(claim.wings))) {
        return shapeRule(claim.technique);
    }
    return std::nullopt;
}

Verdict judge(const Position& position, const Claim& claim)
{
    assert(!shapeError(claim));
    const WingTeacher& teacher = wingTeacherOf(claim.technique);
    if (std::optional<Verdict> fault = teacher.fault(position, claim)) {
        return std::move(*fault);
    }
    std::vector<Deduction> readings = recognise(claim.technique, position, claim.cells());
    if (teacher.shape().wings) {
        std::erase_if(readings, [&](const Deduction& wing) {
            return wing.wings != CellSet::of(claim.wings);
        });
    }
    if (readings.empty()) {
        return noSuchPattern(position, claim.cells(), teacher.lookFor());
    }
    return judgeStrikes(position, likeliest(readings, claim.strikes), claim.strikes);
}

Verdict judgeCellsAs(Technique technique, const Position& position, CellSet cells,
                     const CandidateSet& strikes)
{
    if (!fitsShape(technique, cells)) {
        return noSuchPattern(position, cells, shapeRule(technique));
    }
    const std::vector<Deduction> readings = recognise(technique, position, cells);
    return readings.empty() ? judgeReading(technique, position, cells, strikes)
                            : judgeStrikes(position, likeliest(readings, strikes), strikes);
}

Verdict judgeCells(const Position& position, CellSet cells, const CandidateSet& strikes)
{
    std::vector<Deduction> readings;
    for (const Technique technique : wingTechniques()) {
        if (fitsShape(technique, cells)) {
            std::ranges::move(recognise(technique, position, cells), std::back_inserter(readings));
        }
    }
    if (!readings.empty()) {
        return judgeStrikes(position, likeliest(readings, strikes), strikes);
    }
    for (const Technique technique : wingTechniques()) {
        const WingTeacher& teacher = wingTeacherOf(technique);
        if (fitsShape(technique, cells) &&
            teacher.resembles(position, teacher.read(position, cells))) {
            return judgeReading(technique, position, cells, strikes);
        }
    }
    return noSuchPattern(position, cells,
                         say(Tr::tr("Every wing pattern has at least three cells.")));
}

} // namespace wings
