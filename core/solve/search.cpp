#include "solve/search.h"

#include <cstdint>
#include <vector>

namespace wings {
namespace {

/// Guesses a candidate, and when that is done with, strikes it and goes on.
///
/// A nearly empty grid can hide a small contradiction that blind guessing would meet again in each
/// of millions of branches. So dead ends are blamed on the guess's cell and houses, and once there
/// have been many, the guesses go where the blame is.
class Search {
public:
    explicit Search(const std::function<bool(const Bands&)>& visit) : m_visit(visit) {}

    /// False once the visitor has had enough. `grid` is settled.
    bool explore(Bands grid)
    {
        while (!grid.isSolved()) {
            const Candidate guess = m_blame.empty() ? quickGuess(grid) : blamedGuess(grid);
            Bands guessed = grid;
            guessed.place(guess);
            if (survives(guessed, guess) && !explore(guessed)) {
                return false;
            }
            grid.strike(guess);
            if (!survives(grid, guess)) {
                return true;
            }
        }
        return m_visit(grid);
    }

private:
    static constexpr int deadEndsBeforeBlame = 100;
    /// Each dead end counts for a little more than the last, so that old ones fade.
    static constexpr double blameGrowth = 1.02;

    static int slotOf(House house, Digit digit)
    {
        return Cell::count + digit.index() * House::count + house.index();
    }

    bool survives(Bands& grid, Candidate guess)
    {
        if (grid.settle()) {
            return true;
        }
        if (++m_deadEnds >= deadEndsBeforeBlame) {
            blame(guess);
        }
        return false;
    }

    void blame(Candidate guess)
    {
        m_blame.resize(Cell::count + Digit::count * House::count);
        for (double& blame : m_blame) {
            blame = blame / blameGrowth + 1e-3;
        }
        m_blame[guess.cell.index()] += 1;
        for (const House house : housesOf(guess.cell)) {
            m_blame[slotOf(house, guess.digit)] += 1;
        }
    }

    static Candidate quickGuess(const Bands& grid)
    {
        const Cell cell = grid.tightestCells().first();
        return {cell, grid.candidates(cell).first()};
    }

    /// A candidate of the cell, or the digit in a house, with the most blame for each way to go.
    Candidate blamedGuess(const Bands& grid) const
    {
        Candidate best;
        double most = 0;
        const auto weigh = [&](int slot, int ways, Candidate first) {
            const double weight = m_blame[slot] / (ways * ways * ways);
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

    const std::function<bool(const Bands&)>& m_visit;
    std::int64_t m_deadEnds = 0;
    std::vector<double> m_blame;
};

} // namespace

void forEachSolution(Bands start, const std::function<bool(const Bands&)>& visit)
{
    if (start.settle()) {
        Search(visit).explore(start);
    }
}

} // namespace wings
