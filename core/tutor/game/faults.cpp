#include "tutor/game/faults.h"

#include "formats/draft.h"
#include "text/tr.h"
#include "tutor/game/game_board.h"

#include <algorithm>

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

/// Whether two entries clash, so that only the solution can say which of them is wrong.
bool entriesClash(const Position& position)
{
    const CellSet entries = position.filledCells() - position.givens();
    const CandidateSet values = position.values();
    return std::ranges::any_of(entries, [&](Cell cell) {
        return peers(cell).intersects(entries & values.cellsWith(*position.valueAt(cell)));
    });
}

/// Solvers note a digit where a box has two places for it, and some where it has three.
constexpr int mostPlacesInNote = 3;

/// Whether each mark of these cells is one of its digit's few in the box.
bool areBoxNotes(const CandidateSet& marks, CellSet cells)
{
    return std::ranges::all_of(marks.list(), [&](Candidate mark) {
        const CellSet places = marks.cellsWith(mark.digit) & House::box(mark.cell.box()).cells();
        return !cells.contains(mark.cell) || places.size() <= mostPlacesInNote;
    });
}

/// Whether some of `cells`, with those `taken`, have fewer digits than cells among them.
bool lackDigits(const Position& position, CellSet cells, CellSet taken = {})
{
    return position.candidates(taken).size() < taken.size() ||
           std::ranges::any_of(
               cells,
               [&](Cell cell) { return lackDigits(position, cells.after(cell), taken | cell); });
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

bool blamesMarks(const Position& position, const Diagnosis& diagnosis)
{
    return diagnosis.repair && diagnosis.repair->position.filledCells() == position.filledCells();
}

std::optional<Diagnosis> withoutSpoilers(const Position& position, const Diagnosis& diagnosis)
{
    Diagnosis told{.status = diagnosis.status, .partialNotes = diagnosis.partialNotes};
    const int count = diagnosis.cells.size();
    switch (diagnosis.status) {
    case Status::Duplicate:
        told.message = diagnosis.message;
        return diagnosis.solution && entriesClash(position) ? std::optional(told) : std::nullopt;
    case Status::WrongValue:
        told.message = Tr::tr("%n of your digits (is|are) wrong. (It breaks|They break) no rule "
                              "yet, but the puzzle cannot be finished with (it|them).",
                              nullptr, count);
        return told;
    case Status::MissingCandidate:
        told.message = Tr::tr("The marks of %n cell(s) leave out the digit that belongs there.",
                              nullptr, count);
        told.repair = Repair{Tr::tr("Reset marks"), position.withAllCandidates()};
        return told;
    case Status::NoSolution:
        told.message = Tr::tr("This puzzle has no solution. A digit may have been copied wrongly.");
        // The other faults of this kind blame all of the entries, or all of the marks.
        return count > 0 && position.givens().containsAll(diagnosis.cells) ? std::optional(told)
                                                                           : std::nullopt;
    case Status::ManySolutions:
        told.message =
            position.filledCells().size() < fewestClues && position == position.withAllCandidates()
                ? diagnosis.message
                : Tr::tr("This puzzle has more than one solution, so a clue may be missing. Wings "
                         "still work.");
        return told;
    case Status::Ok:
    case Status::Unreadable:
        break;
    }
    return std::nullopt;
}

Prose repairLabel(const Position& position, const Diagnosis& diagnosis)
{
    const Repair& repair = diagnosis.repair.value();
    if (diagnosis.status == Status::MissingCandidate && !diagnosis.partialNotes &&
        !diagnosis.cells.empty()) {
        return say(Tr::tr("Restore the candidates"));
    }
    const int erased = (position.filledCells() - repair.position.filledCells()).size();
    return Prose(erased > 1 ? Tr::tr("Erase these %n digits", nullptr, erased) : repair.action);
}

void markSuspects(Scene& scene, const Diagnosis& diagnosis)
{
    if (diagnosis.cells.empty()) {
        return;
    }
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

bool cannotBeCandidates(const Position& position, CellSet cells)
{
    return std::ranges::any_of(
        allHouses, [&](House house) { return lackDigits(position, cells & house.cells()); });
}

std::optional<NoteGuess> guessNotes(const Game& game, const Diagnosis& diagnosis)
{
    const Position& position = game.position();
    if (game.isDiagram() || !blamesMarks(position, diagnosis)) {
        return std::nullopt;
    }
    const CandidateSet marks = game.marks();
    const CellSet partial = position.emptyCells() - unstruckCells(position);
    const bool isImpossible = cannotBeCandidates(position, partial);
    if (game.blankCells().empty()) {
        // Among marks that were filled in, a gap or two are slips.
        const bool isDoubtful =
            diagnosis.partialNotes || (isImpossible && areBoxNotes(marks, partial));
        return isDoubtful ? std::optional(NoteGuess{partial}) : std::nullopt;
    }
    // A cell's notes can happen to be all of its candidates.
    return NoteGuess{areBoxNotes(marks, allCells) ? marks.cells() : partial,
                     isImpossible && areBoxNotes(marks, partial)};
}

} // namespace wings
