#include "text/tr.h"
#include "tutor/argument/closing_stages.h"
#include "tutor/judge/verdicts.h"
#include "tutor/quiz/marks/marks.h"
#include "tutor/quiz/marks/verdict_parts.h"

namespace wings {
namespace {

Scene sceneWithZone(const Argument& argument, CellSet zone)
{
    Scene scene = argument.scene();
    showZone(scene, argument);
    scene.zone = zone;
    return scene;
}

Verdict markedInPattern(const Argument& argument, CellSet right, Cell wrong)
{
    Scene scene = sceneWithZone(argument, right);
    scene.blame({wrong});
    return verdictOf(Judgement::PatternCell,
                     say(Tr::tr("%1 is part of the pattern. The kill zone is made of the **other** "
                                "cells that see %2."),
                         wrong, argument.teacher().landingName(argument)),
                     scene);
}

Verdict markedOutside(const Argument& argument, CellSet right, Cell wrong)
{
    const Deduction& wing = argument.deduction();
    const CellSet unseen = argument.landingCells() - peers(wrong);
    Scene scene = sceneWithZone(argument, right);
    scene.setRole({wrong}, {Role::Look::Fault, say(Tr::tr("wrong"))});
    scene.showSight(wrong);
    const bool missesOnlyPivot = wing.technique == Technique::XyzWing && unseen == wing.pivot;
    return verdictOf(missesOnlyPivot ? Judgement::PivotUnseen : Judgement::OutsideKillZone,
                     say(Tr::tr("%1 shares no row, column or box with %2. A cell of the kill zone "
                                "must see %3."),
                         wrong, oneOf(unseen), argument.teacher().landingName(argument)),
                     scene);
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
    Prose message =
        missed.hasOne()
            ? say(Tr::tr("What you marked is right, but one more cell belongs."))
            : say(Tr::tr("What you marked is right, but %1 more cells belong."), missed.size());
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

/// Marks the wrong cells beyond the one that the verdict explains, and counts them.
Verdict withOtherWrongCells(Verdict verdict, CellSet others, CellSet pattern)
{
    if (others.empty()) {
        return verdict;
    }
    Scene& scene = verdict.stages.front().scene;
    scene.setRole(others - pattern, {Role::Look::Fault, say(Tr::tr("wrong"))});
    scene.blame(others & pattern);
    return withRemark(
        std::move(verdict),
        others.hasOne()
            ? say(Tr::tr("One more of your cells is wrong: %1."), others)
            : say(Tr::tr("You have %1 more wrong cells, all marked on the board."), others.size()));
}

Verdict wrongZone(const Argument& argument, CellSet marked, CellSet zone)
{
    const CellSet wrong = marked - zone;
    if (wrong.empty()) {
        return markedTooFew(argument, marked, zone - marked);
    }
    const CellSet pattern = argument.deduction().cells;
    const CellSet outside = wrong - pattern;
    const Cell example = (outside.empty() ? wrong : outside).first();
    return withOtherWrongCells(outside.empty() ? markedInPattern(argument, marked & zone, example)
                                               : markedOutside(argument, marked & zone, example),
                               wrong - example, pattern);
}

} // namespace

Verdict markZone(const Question& question, CellSet marked)
{
    const Argument argument(question.position, question.wing);
    const Deduction& wing = question.wing;
    const CellSet zone = wing.zone - wing.cells;
    // A cell of the pattern can see both wings too, and whoever marks it has seen truly.
    const CellSet excused = marked & wing.cells & commonPeers(argument.landingCells());
    if (marked - excused != zone) {
        Verdict verdict = wrongZone(argument, marked == excused ? marked : marked - excused, zone);
        verdict.stages.push_back(eitherStage(argument));
        verdict.stages.push_back(strikeStage(argument));
        verdict.wing = wing;
        return verdict;
    }
    Prose message =
        say(Tr::tr("That is the whole kill zone. In it, the pattern strikes %1."), wing.strikes);
    if (const CellSet own = excused - wing.zone; !own.empty()) {
        message.addParagraph(say(Tr::tr("%1 sees %2 too, but it is part of the pattern."),
                                 own.first(), argument.teacher().landingName(argument)));
    }
    return withArgument(verdictOf(Judgement::Correct, message, sceneWithZone(argument, wing.zone)),
                        question);
}

} // namespace wings
