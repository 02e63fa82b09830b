#include "tutor/game/game.h"

#include "diagnosis/diagnosis.h"
#include "formats/draft.h"

namespace wings {
namespace {

Position withMarksIn(Position position, CellSet cells, DigitSet digits)
{
    for (const Cell cell : cells& position.emptyCells()) {
        position.setCandidates(cell, digits);
    }
    return position;
}

bool startsDiagram(const Position& written)
{
    const CellSet blank = written.cellsOfSize(0);
    // A few clues with no mark are a puzzle that was cut short.
    return written.givens().size() < fewestClues && blank.size() > Cell::count / 2 &&
           (written.givens().empty() || blank != written.emptyCells());
}

} // namespace

CellSet unstruckCells(const Position& position)
{
    CellSet cells;
    for (const Cell cell : position.emptyCells()) {
        if (position.candidates(cell) == position.allowed(cell)) {
            cells.insert(cell);
        }
    }
    return cells;
}

CellSet cellsAllowing(const Position& position, Digit digit)
{
    return position.withAllCandidates().cellsWith(digit);
}

Game::Game(std::vector<Snapshot> history, int cursor, std::optional<Technique> madeFor)
    : m_history(std::move(history)), m_madeFor(madeFor)
{
    moveCursor(cursor);
    m_isDiagram = startsDiagram(writtenAt(0).position);
}

bool Game::isSolved() const
{
    return m_position.isFull() && clashingCells(m_position).empty();
}

bool Game::isAtStart() const
{
    return writtenAt(m_cursor) == writtenAt(0);
}

CandidateSet Game::marks() const
{
    return m_position.candidatesIn(allCells - m_blank);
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

void Game::eraseIn(CellSet cells)
{
    if (const CellSet entries = (cells & m_position.filledCells()) - m_position.givens();
        !entries.empty()) {
        Position next = m_position;
        for (const Cell cell : entries) {
            next.erase(cell);
        }
        mend(next);
    } else if (marks().cells().intersects(cells)) {
        write(m_position, m_blank | cells);
    } else if (notes().cells().intersects(cells)) {
        eraseNotes(cells);
    } else {
        eraseColours(cells);
    }
}

void Game::toggleMarks(CellSet cells, Digit digit)
{
    const CellSet open = cells & cellsAllowing(m_position, digit);
    const CellSet having = open & marks().cellsWith(digit);
    const bool strikes = m_blank.empty() ? !having.empty() : having == open;
    Position next = m_position;
    for (const Cell cell : open) {
        const DigitSet written = m_blank.contains(cell) ? DigitSet() : next.candidates(cell);
        next.setCandidates(cell, strikes ? written - digit : written | digit);
    }
    write(next, m_blank - open);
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
    write(next, step.placement ? m_blank : keptBlank(next));
}

void Game::jumpTo(const Position& position)
{
    write(position, keptBlank(position));
}

void Game::mend(const Position& repaired)
{
    // An emptied cell gets marks only on a board that is fully marked.
    const CellSet emptied = repaired.emptyCells() - m_position.emptyCells();
    write(repaired, m_blank.empty() ? CellSet() : m_blank | emptied);
}

void Game::turnIntoNotes(CellSet cells)
{
    Annotations next = annotations();
    next.cornerNotes = next.cornerNotes | m_position.candidatesIn(cells - m_blank);
    record({m_blank.empty() ? withMarksIn(m_position, cells, allDigits)
                            : withMarksIn(m_position, m_blank | cells, {}),
            next});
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
    Snapshot step(withMarksIn(position, blank, {}), annotations());
    // To strike a mark is to strike its note too.
    const CandidateSet struck =
        (marks() & position.withAllCandidates().candidatesIn(allCells - blank)) -
        position.candidatesIn(allCells);
    step.annotations.cornerNotes = step.annotations.cornerNotes - struck;
    record(std::move(step));
}

CellSet Game::keptBlank(const Position& next) const
{
    return m_isDiagram ? m_blank & unstruckCells(next) : CellSet();
}

void Game::annotate(Annotations next)
{
    const int level = m_hintLevel;
    record({writtenAt(m_cursor).position, std::move(next)});
    m_hintLevel = level;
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
