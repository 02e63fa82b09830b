#include "tutor/review/replay.h"

#include "solve/basics.h"
#include "solve/solutions.h"

namespace wings {
namespace {

/// If a board from elsewhere lacks so many true digits, its marks are notes and not candidates.
constexpr int fewestGapsOfNotes = 3;

CandidateSet missingFrom(const Position& position)
{
    return position.withAllCandidates().candidatesIn(allCells) - position.candidatesIn(allCells);
}

/// The strikes of a board whose moves were not logged. A cell that lacks its true digit may hold
/// mere notes, so nothing counts as struck in it.
CandidateSet strikesFound(const Position& position, const CandidateSet& truth)
{
    const CandidateSet missing = missingFrom(position);
    const CellSet gaps = (missing & truth).cells();
    return gaps.size() >= fewestGapsOfNotes ? CandidateSet()
                                            : missing - Position().candidatesIn(gaps);
}

CandidateSet strikesMade(const GameMove& before, const GameMove& move)
{
    // The first mark written in a blank cell strikes nothing, though it hides all the others.
    // Only the coach strikes from blank cells, and it fills them all in as it does.
    const bool isCoachs =
        move.actor == Actor::Coach ||
        (move.actor == Actor::Unknown && move.blank.empty() && before.blank.size() > 1);
    const CellSet marked = isCoachs ? allCells : allCells - before.blank;
    return missingFrom(move.position) & before.position.candidatesIn(marked);
}

CheckedBoard checkedBoardOf(const Position& position, CandidateSet struck, const Position& solution,
                            int origin)
{
    const CandidateSet truth = solution.values();
    const CandidateSet entered = position.values();
    struck -= position.candidatesIn(allCells) | entered;
    Position written = position.withAllCandidates();
    written.strike(struck);
    return {.written = written,
            .sound = partBorneOut(position, struck, solution),
            .struck = struck,
            .right = (entered & truth) | (struck - truth),
            .faults = (entered - truth) | (struck & truth),
            .origin = origin};
}

/// For an undo, a redo or a restart: the latest earlier move that left the same board.
std::optional<int> moveReturnedTo(GameMoves moves, int index)
{
    for (int earlier = index - 1; moves[index].kind != GameMove::Kind::Edit && earlier >= 0;
         --earlier) {
        if (!moves[earlier].isHelp() && moves[earlier].hasBoardOf(moves[index])) {
            return earlier;
        }
    }
    return std::nullopt;
}

} // namespace

Replay::Replay(GameMoves game, const Position& solution) : moves(game), truth(solution.values())
{
    assert(solution.isFull() && !game.empty() && !game.front().isHelp());
    const Position& start = game.front().position;
    boards.push_back(checkedBoardOf(start, strikesFound(start, truth), solution, 0));
    int previous = 0;
    for (int index = 1; index < size(); ++index) {
        const GameMove& move = moves[index];
        if (move.isHelp()) {
            boards.push_back(boards.at(previous));
            continue;
        }
        if (const std::optional<int> earlier = moveReturnedTo(moves, index)) {
            boards.push_back(boards[*earlier]);
        } else {
            const CandidateSet made = strikesMade(moves[previous], move);
            const bool isSeen =
                move.kind == GameMove::Kind::Edit &&
                (move.actor != Actor::Unknown || (made & truth).size() < fewestGapsOfNotes);
            const CandidateSet struck =
                isSeen ? boards.at(previous).struck | made : strikesFound(move.position, truth);
            boards.push_back(checkedBoardOf(move.position, struck, solution, index));
        }
        previous = index;
    }
}

std::optional<PlayTime> Replay::timeBetween(int first, int last) const
{
    assert(first <= last && last < size());
    return durationOf(moves.subspan(first, last - first + 1));
}

Actor Replay::authorOf(int move) const
{
    const GameMove& first = moves[boards[move].origin];
    return first.kind == GameMove::Kind::Edit ? first.actor : Actor::Unknown;
}

std::optional<Replay> replayOf(GameMoves game)
{
    const Position& start = game.front().position;
    std::optional<Position> solution = uniqueSolution(start.givensOnly());
    solution = solution ? solution : uniqueSolution(start);
    return solution ? std::optional(Replay(game, *solution)) : std::nullopt;
}

Position partBorneOut(const Position& board, const CandidateSet& struck, const Position& known)
{
    Position part = board.givensOnly();
    for (const Candidate entry : ((board.values() & known.values()) - part.values()).list()) {
        part.place(entry);
    }
    part.strike(struck - known.candidatesIn(allCells) - known.values());
    return part;
}

Position afterBasics(const Position& position)
{
    Basics basics(position);
    [[maybe_unused]] const bool hasSolution = basics.exhaust();
    assert(hasSolution);
    return basics.position();
}

} // namespace wings
