#include "tutor/game/faults.h"

#include "text/tr.h"
#include "tutor/game/work_scene.h"

namespace wings {
namespace {

QString faultTitle(const Diagnosis& diagnosis)
{
    if (diagnosis.partialNotes) {
        return Tr::tr("The marks are not complete");
    }
    switch (diagnosis.status) {
    case Status::Duplicate:
        return Tr::tr("The same digit twice");
    case Status::WrongValue:
        return Tr::tr("A wrong entry");
    case Status::MissingCandidate:
        return Tr::tr("A mark is missing");
    case Status::ManySolutions:
        return Tr::tr("Several solutions");
    case Status::NoSolution:
    case Status::Unreadable:
        return Tr::tr("No solution");
    case Status::Ok:
        break;
    }
    return Tr::tr("No mistakes so far");
}

} // namespace

bool isSound(const Diagnosis& diagnosis)
{
    return diagnosis.status == Status::Ok || diagnosis.status == Status::ManySolutions;
}

bool doubtsClues(const Position& position, const Diagnosis& diagnosis)
{
    if (diagnosis.status == Status::Duplicate) {
        return !clashingCells(position.givensOnly()).empty();
    }
    return diagnosis.status == Status::NoSolution || diagnosis.status == Status::ManySolutions;
}

Prose repairLabel(const Position& position, const Diagnosis& diagnosis)
{
    const Repair& repair = diagnosis.repair.value();
    if (diagnosis.status == Status::MissingCandidate && !diagnosis.partialNotes) {
        return say(Tr::tr("Restore the candidates"));
    }
    const int erased = (position.filledCells() - repair.position.filledCells()).size();
    return Prose(erased > 1 ? Tr::tr("Erase these %n digits", nullptr, erased) : repair.action);
}

void markSuspects(Scene& scene, const Diagnosis& diagnosis)
{
    if (diagnosis.status == Status::ManySolutions) {
        scene.regions.push_back(
            {diagnosis.cells, Tone::Plain, say(Tr::tr("Where two solutions differ"))});
    } else if (diagnosis.status != Status::Duplicate) {
        scene.setRole(diagnosis.cells, {Role::Look::Fault, say(Tr::tr("check"))});
    }
}

Stage faultStage(const Game& game, const Diagnosis& diagnosis)
{
    Stage stage{.kind = Stage::Kind::Verdict,
                .title = Prose(faultTitle(diagnosis)),
                .text = Prose(diagnosis.message),
                .scene = workScene(game)};
    markSuspects(stage.scene, diagnosis);
    if (diagnosis.cells.size() > Diagnosis::mostNamed) {
        stage.text.add(say(Tr::tr("The cells in doubt are marked on the board.")));
    }
    return stage;
}

} // namespace wings
