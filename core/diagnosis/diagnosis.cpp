#include "diagnosis/diagnosis.h"

#include "grid/notation.h"
#include "solve/solutions.h"
#include "text/tr.h"

#include <QStringList>

#include <algorithm>
#include <array>

namespace wings {
namespace {

/// One or two true digits missing are slips. More suggest that the marks were never meant as lists.
constexpr int fewestGapsInNotes = 3;

QString namesOfCells(CellSet cells)
{
    QStringList names;
    for (const Cell cell : cells) {
        names += QString::fromStdString(toString(cell));
    }
    if (names.size() <= 1) {
        return names.value(0);
    }
    const qsizetype leading = std::min<qsizetype>(names.size(), Diagnosis::mostNamed) - 1;
    const QString last = names.size() > Diagnosis::mostNamed
                             ? Tr::tr("%1 more cells").arg(names.size() - leading)
                             : names.last();
    return Tr::tr("%1 and %2").arg(names.first(leading).join(u", "), last);
}

template <class Test>
CellSet cellsWhere(CellSet among, Test test)
{
    CellSet found;
    for (const Cell cell : among) {
        if (test(cell)) {
            found.insert(cell);
        }
    }
    return found;
}

CellSet differingCells(const Position& a, const Position& b)
{
    return cellsWhere(a.filledCells(),
                      [&](Cell cell) { return a.valueAt(cell) != b.valueAt(cell); });
}

Position withCellsErased(Position position, CellSet cells)
{
    for (const Cell cell : cells) {
        position.erase(cell);
    }
    return position;
}

Repair erasure(const Position& position, CellSet cells)
{
    return {cells.size() <= 2 ? Tr::tr("Erase %1").arg(namesOfCells(cells))
                              : Tr::tr("Erase these %1 digits").arg(cells.size()),
            withCellsErased(position, cells)};
}

Repair fullMarks(const Position& position)
{
    return {Tr::tr("Fill in all candidates"), position.withAllCandidates()};
}

/// The clues among `suspects` without which the puzzle has just one solution.
CellSet doubtfulClues(const Position& puzzle, CellSet suspects)
{
    if (puzzle.givens().size() <= fewestClues) {
        return {};
    }
    return cellsWhere(suspects, [&](Cell cell) {
        const Position without = withCellsErased(puzzle, {cell});
        return clashingCells(without).empty() && countSolutions(without) == 1;
    });
}

QString describeClash(const Position& position, CellSet clashing)
{
    const Cell first = clashing.first();
    const Digit digit = *position.valueAt(first);
    const Cell second = cellsWhere(peers(first) & clashing, [&](Cell cell) {
                            return position.valueAt(cell) == digit;
                        }).first();
    const House house = *sharedHouse({first, second});
    const std::array sentences{
        Tr::tr("Row %1 has the digit %2 twice, in %3. A digit can be in a row only once."),
        Tr::tr("Column %1 has the digit %2 twice, in %3. A digit can be in a column only once."),
        Tr::tr("Box %1 has the digit %2 twice, in %3. A digit can be in a box only once.")};
    const QString sentence = sentences[static_cast<std::size_t>(house.kind())]
                                 .arg(house.number() + 1)
                                 .arg(digit.value())
                                 .arg(namesOfCells({first, second}));
    const CellSet others = clashing - first - second;
    return others.empty() ? sentence
                          : sentence + u' ' + Tr::tr("Check %1 too.").arg(namesOfCells(others));
}

Diagnosis duplicate(const Position& position, CellSet clashing)
{
    Diagnosis diagnosis{Status::Duplicate, describeClash(position, clashing), clashing};
    const Position puzzle = position.givensOnly();
    const CellSet clues = clashingCells(puzzle);
    CellSet wrong = clashing - position.givens();
    if (!clues.empty()) {
        // One clue can clash with three others at most, if those do not clash with each other.
        const CellSet doubtful = clues.size() <= 4 ? doubtfulClues(puzzle, clues) : CellSet();
        wrong |= doubtful.size() == 1 ? doubtful : clues;
    } else if (const std::optional<Position> solution = uniqueSolution(puzzle)) {
        diagnosis.solution = solution;
        wrong &= differingCells(position, *solution);
    }
    diagnosis.repair = erasure(position, wrong);
    return diagnosis;
}

Diagnosis wrongClue(const Position& position)
{
    const CellSet doubtful = doubtfulClues(position.givensOnly(), position.givens());
    Diagnosis diagnosis{
        Status::NoSolution,
        Tr::tr("This puzzle has no solution. A digit may have been copied wrongly."), doubtful};
    if (!doubtful.empty()) {
        diagnosis.message += u' ' + Tr::tr("Check %1 first.").arg(namesOfCells(doubtful));
    }
    if (doubtful.size() == 1) {
        diagnosis.repair = erasure(position, doubtful);
    }
    return diagnosis;
}

Diagnosis wrongEntries(const Position& position, const std::vector<Position>& ofGivens)
{
    if (ofGivens.size() > 1) {
        const CellSet entries = position.filledCells() - position.givens();
        return {
            Status::NoSolution,
            Tr::tr("The clues have several solutions, but the digits entered fit none of them."),
            entries,
            std::nullopt,
            false,
            erasure(position, entries)};
    }
    const CellSet wrong = differingCells(position, ofGivens.front());
    const QString sentence =
        Tr::tr("The digit(s) entered in %1 (is|are) wrong. (It breaks|They break) no rule yet, but "
               "the puzzle cannot be finished with (it|them).",
               nullptr, wrong.size());
    return {
        Status::WrongValue,      sentence.arg(namesOfCells(wrong)), wrong, ofGivens.front(), false,
        erasure(position, wrong)};
}

QString partialNotesRemark()
{
    return Tr::tr(
        "These marks look like partial notes. A wing needs every candidate of its cells.");
}

Diagnosis missingMarks(const Position& position, const Position& solution)
{
    const CellSet lacking = cellsWhere(position.emptyCells(), [&](Cell cell) {
        return !position.has({cell, *solution.valueAt(cell)});
    });
    const QString sentence =
        Tr::tr("The marks in %1 leave out the digit(s) that (belongs|belong) there.", nullptr,
               lacking.size());
    Diagnosis diagnosis{Status::MissingCandidate, sentence.arg(namesOfCells(lacking)), lacking,
                        solution, lacking.size() >= fewestGapsInNotes};
    if (diagnosis.partialNotes) {
        diagnosis.message += u' ' + partialNotesRemark();
        diagnosis.repair = fullMarks(position);
        return diagnosis;
    }
    // Every candidate comes back, since the true one alone would give the answer away.
    Position mended = position;
    for (const Cell cell : lacking) {
        mended.setCandidates(cell, allDigits);
    }
    diagnosis.repair = {Tr::tr("Restore the candidates of %1").arg(namesOfCells(lacking)), mended};
    return diagnosis;
}

/// The values have several solutions, and the marks allow none.
Diagnosis impossibleMarks(const Position& position)
{
    const Position noted = position.withAllCandidates();
    int homeless = 0;
    for (const House house : allHouses) {
        homeless += (noted.candidates(house.cells()) - position.candidates(house.cells())).size();
    }
    Diagnosis diagnosis{Status::NoSolution,
                        Tr::tr("No solution fits these marks: some cell's marks leave out a digit "
                               "that it needs."),
                        position.cellsOfSize(0),
                        std::nullopt,
                        homeless >= fewestGapsInNotes,
                        fullMarks(position)};
    if (diagnosis.partialNotes) {
        diagnosis.message += u' ' + partialNotesRemark();
    }
    return diagnosis;
}

Diagnosis unsolvable(const Position& position)
{
    const Position noted = position.withAllCandidates();
    if (noted != position) {
        if (const std::vector<Position> ofValues = solutions(noted); !ofValues.empty()) {
            return ofValues.size() == 1 ? missingMarks(position, ofValues.front())
                                        : impossibleMarks(position);
        }
    }
    if (position.givens() != position.filledCells()) {
        if (const std::vector<Position> ofGivens = solutions(position.givensOnly());
            !ofGivens.empty()) {
            return wrongEntries(position, ofGivens);
        }
    }
    return wrongClue(position);
}

QString describeAmbiguity(const Position& position, CellSet differing)
{
    const int filled = position.filledCells().size();
    // A diagram from a book has few clues too, but there the marks are the point.
    if (filled < fewestClues && position == position.withAllCandidates()) {
        return Tr::tr("This grid has too few clues to have just one solution. That takes at least "
                      "%1, and it has %2.")
            .arg(fewestClues)
            .arg(filled);
    }
    return Tr::tr("This puzzle has more than one solution, so a clue may be missing. Two of its "
                  "solutions differ in %1. Wings still work.")
        .arg(namesOfCells(differing));
}

} // namespace

QString idOf(Status status)
{
    constexpr std::array ids{
        "ok",          "unreadable",       "duplicate", "no-solution", "many-solutions",
        "wrong-value", "missing-candidate"};
    return QString::fromLatin1(ids.at(static_cast<std::size_t>(status)));
}

CellSet clashingCells(const Position& position)
{
    CandidateSet placed;
    for (const Cell cell : position.filledCells()) {
        placed.insert({cell, *position.valueAt(cell)});
    }
    return cellsWhere(position.filledCells(), [&](Cell cell) {
        return peers(cell).intersects(placed.cellsWith(*position.valueAt(cell)));
    });
}

Diagnosis diagnose(const Position& position)
{
    if (const CellSet clashing = clashingCells(position); !clashing.empty()) {
        return duplicate(position, clashing);
    }
    const std::vector<Position> found = solutions(position);
    if (found.empty()) {
        return unsolvable(position);
    }
    if (found.size() == 1) {
        return {Status::Ok,
                position.isFull() ? Tr::tr("This puzzle is solved.")
                                  : Tr::tr("This puzzle has one solution."),
                {},
                found.front()};
    }
    const CellSet differing = differingCells(found[0], found[1]);
    return {Status::ManySolutions, describeAmbiguity(position, differing), differing};
}

} // namespace wings
