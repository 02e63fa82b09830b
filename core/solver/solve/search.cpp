#include "solve/search.h"

#include <array>
#include <cstdint>
#include <memory>

namespace wings {
namespace {

/// Where the dead ends have been: in which cells, and which digits of which houses.
class Blame {
public:
    void add(Candidate guess)
    {
        m_blame[guess.cell.index()] += m_next;
        for (const House house : housesOf(guess.cell)) {
            m_blame[slotOf(house, guess.digit)] += m_next;
        }
        m_next *= growth;
        if (m_next > ceiling) {
            for (double& blame : m_blame) {
                blame /= m_next;
            }
            m_next = 1;
        }
    }

    /// A candidate of the cell, or the digit in a house, with the most blame for each way to go.
    Candidate guess(const Bands& grid) const
    {
        Candidate best;
        double most = 0;
        const auto weigh = [&](int slot, int ways, Candidate first) {
            const double weight = (m_blame[slot] + m_next / 2) / (ways * ways);
            if (weight > most) {
                most = weight;
                best = first;
            }
        };
        const CellSet open = grid.openCells();
        for (const Cell cell : open) {
            const DigitSet digits = grid.candidates(cell);
            weigh(cell.index(), digits.size(), {cell, digits.first()});
        }
        for (const Digit digit : allDigits) {
            const CellSet anywhere = grid.cellsWith(digit) & open;
            for (const House house : allHouses) {
                if (const CellSet places = anywhere & house.cells(); !places.empty()) {
                    weigh(slotOf(house, digit), places.size(), {places.first(), digit});
                }
            }
        }
        return best;
    }

private:
    /// Each dead end counts for a little more than the last, so that old ones fade.
    static constexpr double growth = 1.002;
    static constexpr double ceiling = 1e9;

    static int slotOf(House house, Digit digit)
    {
        return Cell::count + digit.index() * House::count + house.index();
    }

    std::array<double, Cell::count + Digit::count * House::count> m_blame{};
    double m_next = 1;
};

/// Guesses a candidate, and when that is done with, strikes it and goes on.
///
/// A nearly empty grid can hide a small contradiction that blind guessing would meet again in each
/// of millions of branches. So after many dead ends the search takes back the guesses that have
/// led to no solution, and guesses instead where the dead ends were.
class Search {
public:
    explicit Search(const SolutionVisitor& visit) : m_visit(visit) {}

    void run(Bands start)
    {
        while (explore(start) == Outcome::Stuck) {
        }
    }

private:
    enum class Outcome { Exhausted, Enough, Stuck };

    /// `grid` is settled. If the outcome is Stuck, no solution of it has been visited, and it keeps
    /// the strikes that were proved.
    Outcome explore(Bands& grid)
    {
        const std::int64_t solutionsBefore = m_solutions;
        while (!grid.isSolved()) {
            const Candidate guess = m_blame ? m_blame->guess(grid) : quickGuess(grid);
            const Outcome outcome = suppose(grid, guess);
            if (outcome == Outcome::Exhausted) {
                grid.strike(guess);
                if (!survives(grid, guess)) {
                    return Outcome::Exhausted;
                }
            } else if (outcome == Outcome::Enough || m_solutions == solutionsBefore) {
                return outcome;
            }
        }
        ++m_solutions;
        m_deadEnds = 0;
        return m_visit(grid) ? Outcome::Exhausted : Outcome::Enough;
    }

    Outcome suppose(Bands grid, Candidate guess)
    {
        if (m_deadEnds >= m_patience) {
            m_deadEnds = 0;
            m_patience += m_patience / 4;
            if (!m_blame) {
                m_blame = std::make_unique<Blame>();
            }
            return Outcome::Stuck;
        }
        grid.place(guess);
        return survives(grid, guess) ? explore(grid) : Outcome::Exhausted;
    }

    bool survives(Bands& grid, Candidate guess)
    {
        if (grid.settle()) {
            return true;
        }
        ++m_deadEnds;
        if (m_blame) {
            m_blame->add(guess);
        }
        return false;
    }

    static Candidate quickGuess(const Bands& grid)
    {
        const Cell cell = grid.tightestCells().first();
        return {cell, grid.candidates(cell).first()};
    }

    const SolutionVisitor& m_visit;
    std::int64_t m_solutions = 0;
    /// Since the last solution or fresh start.
    std::int64_t m_deadEnds = 0;
    std::int64_t m_patience = 50;
    std::unique_ptr<Blame> m_blame;
};

} // namespace

void forEachSolution(Bands start, const SolutionVisitor& visit)
{
    if (start.settle()) {
        Search(visit).run(start);
    }
}

} // namespace wings
