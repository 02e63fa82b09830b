#include "tutor/game/notes.h"

#include "formats/draft.h"
#include "tutor/game/faults.h"

#include <algorithm>

namespace wings {
namespace {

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

/// Whether anyone can see that they are no lists of candidates, as with a lone 5 in two cells of a
/// box.
bool cannotBeCandidates(const Position& position, CellSet cells)
{
    return std::ranges::any_of(
        allHouses, [&](House house) { return lackDigits(position, cells & house.cells()); });
}

/// Whether they fill the grid, and leave each house a place for each digit that it lacks.
bool listAllCandidates(const CandidateSet& notes, const Position& position)
{
    const Position open = position.withAllCandidates();
    return notes.cells().containsAll(position.emptyCells()) &&
           std::ranges::all_of(allHouses,
                               [&](House house) {
                                   return position.candidates(house.cells()) ==
                                          open.candidates(house.cells());
                               }) &&
           !cannotBeCandidates(position, position.emptyCells());
}

} // namespace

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

Snapshot asWritten(const PuzzleRecord& record)
{
    Position position = record.position.value();
    const CellSet empty = position.emptyCells();
    if (!record.hasMarks ||
        (record.unmarked == empty && listAllCandidates(record.cornerNotes, position))) {
        return position;
    }
    CellSet blank = record.unmarked;
    // Most formats cannot leave a cell unmarked, so a diagram comes with every candidate in those.
    if (const CellSet unstruck = unstruckCells(position);
        position.givens().size() < fewestClues && unstruck.size() > Cell::count / 2) {
        blank |= unstruck;
    }
    for (const Cell cell : blank) {
        position.setCandidates(cell, {});
    }
    return {position, {.cornerNotes = record.cornerNotes}};
}

} // namespace wings
