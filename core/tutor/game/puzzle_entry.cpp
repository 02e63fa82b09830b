#include "tutor/game/puzzle_entry.h"

#include "solve/solutions.h"
#include "text/tr.h"
#include "tutor/game/faults.h"
#include "tutor/game/game_board.h"

namespace wings {

PuzzleEntry::PuzzleEntry(const Position& start, const Diagnosis& doubt)
    : m_history(
          State{start.withAllCandidates(), (doubt.cells.empty() ? allCells : doubt.cells).first()}),
      m_doubt(doubt)
{
}

void PuzzleEntry::moveTo(Cell cell)
{
    m_history.amend().cursor = cell;
    m_history.amend().isPastEnd = false;
}

void PuzzleEntry::type(Digit digit, Kind kind)
{
    fill(digit, kind);
}

void PuzzleEntry::skip()
{
    fill(std::nullopt, Kind::Clue);
}

void PuzzleEntry::backspace()
{
    const bool stays = isPastEnd() || cursor() == allCells.first();
    State next{position(), stays ? cursor() : Cell::fromIndex(cursor().index() - 1)};
    next.position.erase(next.cursor);
    record(next);
}

void PuzzleEntry::erase()
{
    State next = m_history.current();
    next.position.erase(cursor());
    record(next);
}

void PuzzleEntry::replace(const Position& position)
{
    record({position.withAllCandidates(), allCells.first()});
}

Scene PuzzleEntry::scene() const
{
    Scene scene{.position = position(), .veiled = position().emptyCells() - m_doubt.cells};
    markSuspects(scene, m_doubt);
    markClashes(scene);
    return scene;
}

void PuzzleEntry::fill(std::optional<Digit> digit, Kind kind)
{
    const bool isLast = cursor() == allCells.last();
    State next{position(), isLast ? cursor() : Cell::fromIndex(cursor().index() + 1), isLast};
    next.position.erase(cursor());
    if (digit && kind == Kind::Clue) {
        next.position.give({cursor(), *digit});
    } else if (digit) {
        next.position.place({cursor(), *digit});
    }
    record(next);
}

void PuzzleEntry::record(const State& next)
{
    if (next != m_history.current()) {
        m_history.record(next);
    }
}

ClueCount countClues(const Position& position)
{
    if (!clashingCells(position).empty()) {
        return {0, say(Tr::tr("The same digit twice")), Prose(diagnose(position).message)};
    }
    const int count = countSolutions(position.givensOnly(), ClueCount::mostSolutions);
    const Prose clues(Tr::tr("Clues so far: %1.").arg(position.givens().size()));
    if (count == 0) {
        return {count, say(Tr::tr("No solution")),
                say(Tr::tr("A digit may have been copied wrongly."))};
    }
    if (count == 1) {
        return {count, say(Tr::tr("One solution")), clues};
    }
    const QString title =
        count < ClueCount::mostSolutions ? Tr::tr("%1 solutions") : Tr::tr("%1 solutions or more");
    return {count, Prose(title.arg(count)), clues};
}

} // namespace wings
