#include "tutor/game/game.h"

#include "formats/validation.h"

namespace wings {
namespace {

Position withMarksIn(Position position, CellSet cells, DigitSet digits)
{
    for (const Cell cell : cells& position.emptyCells()) {
        position.setCandidates(cell, digits);
    }
    return position;
}

} // namespace

Game::Game(std::vector<Snapshot> history, int cursor) : m_history(std::move(history))
{
    moveCursor(cursor);
}

bool Game::isSolved() const
{
    return m_position.isFull() && clashingCells(m_position).empty();
}

bool Game::isAtStart() const
{
    return writtenAt(m_cursor) == writtenAt(0);
}

void Game::enter(Candidate candidate)
{
    if (m_position.givens().contains(candidate.cell) ||
        m_position.valueAt(candidate.cell) == candidate.digit) {
        return;
    }
    Position next = m_position;
    next.erase(candidate.cell);
    next.place(candidate);
    write(next, m_blank);
}

void Game::erase(Cell cell)
{
    if (!m_position.valueAt(cell)) {
        write(m_position, m_blank | cell);
    } else if (!m_position.givens().contains(cell)) {
        Position next = m_position;
        next.erase(cell);
        mend(next);
    }
}

void Game::toggleMark(Candidate candidate)
{
    const auto [cell, digit] = candidate;
    if (m_position.valueAt(cell)) {
        return;
    }
    DigitSet marks = m_blank.contains(cell) ? DigitSet() : m_position.candidates(cell);
    marks.toggle(digit);
    write(withMarksIn(m_position, {cell}, marks), m_blank - cell);
}

void Game::fillMarks()
{
    jumpTo(m_position);
}

void Game::resetMarks()
{
    jumpTo(m_position.withAllCandidates());
}

void Game::take(const Deduction& step)
{
    Position next = m_position;
    apply(step, next);
    write(next, step.placement ? m_blank : CellSet());
}

void Game::jumpTo(const Position& position)
{
    write(position, {});
}

void Game::mend(const Position& repaired)
{
    // An emptied cell gets marks only on a board that is fully marked.
    const CellSet emptied = repaired.emptyCells() - m_position.emptyCells();
    write(repaired, m_blank.empty() ? CellSet() : m_blank | emptied);
}

void Game::restart()
{
    record(writtenAt(0));
}

void Game::undo()
{
    if (canUndo()) {
        moveCursor(m_cursor - 1);
    }
}

void Game::redo()
{
    if (canRedo()) {
        moveCursor(m_cursor + 1);
    }
}

Snapshot Game::writtenAt(int index) const
{
    Snapshot step = m_history[index];
    if (index == 0 && step.position == step.position.withAllCandidates()) {
        step.position = withMarksIn(step.position, allCells, {});
    }
    return step;
}

void Game::write(Position position, CellSet blank)
{
    record({withMarksIn(position, blank, {}), annotations()});
}

void Game::record(Snapshot step)
{
    if (step == writtenAt(m_cursor)) {
        return;
    }
    m_history.resize(m_cursor + 1);
    m_history.push_back(std::move(step));
    moveCursor(m_cursor + 1);
}

void Game::moveCursor(int cursor)
{
    assert(cursor >= 0 && cursor < std::ssize(m_history));
    const Position written = writtenAt(cursor).position;
    m_cursor = cursor;
    m_hintLevel = 0;
    m_blank = written.cellsOfSize(0);
    m_position = withMarksIn(written, m_blank, allDigits);
}

} // namespace wings
