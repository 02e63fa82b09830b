#include "tutor/exercise/zone_task.h"

#include "text/tr.h"
#include "tutor/patterns/closing_stages.h"
#include "tutor/patterns/walkthrough.h"

namespace wings {
namespace {

Scene sceneWithZone(const Argument& argument, CellSet zone)
{
    Scene scene = argument.scene();
    showZone(scene, argument);
    scene.zone = zone;
    return scene;
}

/// Explains one cell that is not in the zone, and marks them all.
Verdict markedTooMany(const Argument& argument, CellSet right, CellSet wrong)
{
    const CellSet pattern = argument.deduction().cells;
    const CellSet outside = wrong - pattern;
    const Cell example = (outside.empty() ? wrong : outside).first();
    Scene scene = sceneWithZone(argument, right);
    scene.setRole(outside, {Role::Look::Fault, say(Tr::tr("wrong"))});
    scene.blame(wrong & pattern);

    Objection objection{Judgement::PatternCell,
                        say(Tr::tr("%1 is part of the pattern. The kill zone is made of the "
                                   "**other** cells that see %2."),
                            example, argument.landingName())};
    if (!outside.empty()) {
        const CellSet unseen = argument.landingCells() - peers(example);
        const auto own = argument.narrator().objectionTo(argument, {example, argument.digit()});
        scene.showSight(example);
        objection = {own && own->judgement == Judgement::PivotUnseen ? own->judgement
                                                                     : Judgement::OutsideKillZone,
                     say(Tr::tr("%1 shares no row, column or box with %2. A cell of the kill zone "
                                "must see %3."),
                         example, oneOf(unseen), argument.landingName())};
    }
    if (const int others = wrong.size() - 1; others > 0) {
        objection.reason.addParagraph(
            say(Tr::tr("You have %1 more wrong cell(s), marked on the board.", nullptr, others),
                others));
    }
    return verdictOf(objection.judgement, objection.reason, scene);
}

/// "r1c1 sees r1c5 in row 1 and r4c1 in column 1."
Prose sightOf(Cell cell, CellSet seen)
{
    QStringList clauses;
    for (const Cell each : seen) {
        clauses << say(Tr::tr("%1 in %2"), each, *sharedHouse({cell, each})).markup();
    }
    return say(Tr::tr("%1 sees %2."), cell, allOf(clauses));
}

Verdict markedTooFew(const Argument& argument, CellSet right, CellSet missed)
{
    const Cell example = missed.first();
    Prose message = say(Tr::tr("What you marked is right, but %1 more cell(s) (belongs|belong).",
                               nullptr, missed.size()),
                        missed.size());
    if (missed.intersects(argument.position().filledCells())) {
        message.add(
            say(Tr::tr("Filled cells count too: the zone depends only on where cells lie.")));
    }
    Verdict verdict = verdictOf(Judgement::MissedZoneCell, message, sceneWithZone(argument, right));
    verdict.stages.front().scene.dimsRest = false;

    Stage shown{.kind = Stage::Kind::Verdict,
                .title = say(Tr::tr("%1 belongs too"), example),
                .text = sightOf(example, argument.landingCells()),
                .scene = sceneWithZone(argument, right | missed),
                .teaser = say(Tr::tr("what you missed"))};
    shown.scene.setRole(missed, {Role::Look::Picked, say(Tr::tr("missed"))});
    for (const Cell landing : argument.landingCells()) {
        shown.scene.regions.push_back({sharedHouse({example, landing})->cells()});
    }
    verdict.stages.push_back(std::move(shown));
    return verdict;
}

} // namespace

Scene ZoneTask::drawnOn(Scene scene) const
{
    scene.zone = cells();
    scene.zoneCaption = say(Tr::tr("Your kill zone"));
    return scene;
}

Reply ZoneTask::answer(Cell cell, const Scene& /*scene*/)
{
    toggle(cell);
    return {};
}

Reply ZoneTask::answer(Submit /*submit*/, const Scene& /*scene*/)
{
    const Deduction& wing = m_argument.deduction();
    // A cell of the pattern can see both wings too, and whoever marks it has seen truly.
    const CellSet excused = cells() & wing.cells & commonPeers(m_argument.landingCells());
    const CellSet marked = cells() == excused ? excused : cells() - excused;
    Verdict verdict;
    if (marked == zone()) {
        verdict =
            verdictOf(Judgement::Correct,
                      say(Tr::tr("That is the whole kill zone. In it, the pattern strikes %1."),
                          wing.strikes),
                      sceneWithZone(m_argument, wing.zone));
        if (const CellSet own = excused - wing.zone; !own.empty()) {
            verdict.remark(say(Tr::tr("%1 sees %2 too, but it is part of the pattern."),
                               own.first(), m_argument.landingName()));
        }
        verdict.append(walkthrough(position(), wing), say(Tr::tr("the argument")));
    } else {
        verdict = zone().containsAll(marked)
                      ? markedTooFew(m_argument, marked, zone() - marked)
                      : markedTooMany(m_argument, marked & zone(), marked - zone());
        verdict.append({eitherStage(m_argument), strikeStage(m_argument)});
    }
    verdict.wing = wing;
    return conclude(verdict);
}

} // namespace wings
