#pragma once

#include "grid/position.h"
#include "techniques/splits.h"

#include <optional>
#include <span>
#include <vector>

namespace wings::techniques {

/// Follows one supposition at a time by singles, always taking next the one that rests on the
/// fewest inferences. Candidates go by their number in candidates().
class Consequences {
public:
    /// The size of an argument that does not exist. The scores of nine cases add up without
    /// overflow.
    static constexpr int unproved = 3000;

    /// Only the `forcing` splits give singles and contradictions.
    explicit Consequences(const Position& position, const SplitSet& forcing = SplitSet().set());

    const std::vector<Candidate>& candidates() const { return m_candidates; }
    int numberOf(Candidate candidate) const;
    std::span<const std::uint16_t> options(int split) const
    {
        return std::span(m_options[split].numbers).first(m_options[split].count);
    }

    /// Starts afresh. It stops at a contradiction, or short of anything as large as `most`.
    void suppose(int number, int most = unproved);

    /// For each candidate, how many inferences rule it out.
    std::span<const std::uint16_t> lossSizes() const { return m_lossSizes; }
    int contradictionSize() const { return m_contradiction.size; }
    /// The candidates that are not ruled out.
    CandidateSet standing() const;

    // Each of these has only the inferences that its end needs.

    /// They must all have been lost.
    Case caseAgainst(const CandidateSet& lost) const;
    Case caseToContradiction() const;

private:
    struct Options {
        std::array<std::uint16_t, Digit::count> numbers{};
        std::uint8_t count = 0;
    };
    /// A split that is down to one option or to none, and what that rests on.
    struct Finding {
        int split = 0;
        int number = 0;
        /// The cells of the truths that it needs. No cell has two.
        CellSet support;
        int size = unproved;
    };
    struct Pending {
        Finding finding;
        /// The index of the one of its size that was found before it, or -1.
        int before = -1;
    };
    struct Truth {
        Finding finding;
        /// The inferences that it adds to its support: itself, and the loss of each other option.
        int ownSize = 0;
    };

    /// A case being written out from the truths in `support`.
    struct CaseDraft {
        CellSet support;
        Case found;
        CandidateSet written;
    };

    void listRivals(std::size_t number);
    void enqueue(const Finding& finding);
    void accept(const Finding& finding, int ownSize);
    void lose(int number, Cell cause);
    Finding findingIn(int split, Cell latest) const;
    /// Adds what it takes to rule out the candidate, unless `support` does already.
    void cover(CellSet& support, int lost) const;
    /// Those of the true cells that clash with the candidate.
    CellSet causesOf(Candidate candidate) const;
    CandidateSet optionsIn(int split) const;
    Case caseFrom(CellSet support, const CandidateSet& lost) const;
    void writeLosses(CaseDraft& draft, CandidateSet lost) const;
    void writeTruth(CaseDraft& draft, const Finding& finding) const;

    std::vector<Candidate> m_candidates;
    std::vector<std::array<std::uint16_t, 4>> m_splits;
    std::array<Options, splitCount> m_options{};
    /// The candidates that clash with each, one list after another, and where each list starts.
    std::vector<std::uint16_t> m_rivals;
    std::vector<std::size_t> m_rivalStarts;
    /// How many options each split has. One that may not force gets so many that they never run
    /// out.
    std::array<std::uint8_t, splitCount> m_startCounts{};
    std::vector<Finding> m_singles;

    std::array<std::uint8_t, splitCount> m_counts{};
    std::vector<std::uint16_t> m_lossSizes;
    std::vector<Cell> m_firstCauses;
    /// The singles that wait their turn, as one linked list for each size.
    std::vector<Pending> m_pending;
    std::vector<int> m_lastOfSize;
    int m_largestPending = 0;
    Finding m_contradiction;
    /// Nothing of this size or more is wanted.
    int m_most = unproved;
    std::array<Truth, Cell::count> m_truths{};
    CandidateSet m_true;
    CellSet m_trueCells;
    std::vector<Cell> m_order;
};

} // namespace wings::techniques
