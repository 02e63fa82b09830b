#pragma once

#include "proof/deduction.h"
#include "solve/bands.h"

namespace wings {

/// A position that takes every basic step at once, without naming them. Their order makes no
/// difference to where they end.
class Basics {
public:
    explicit Basics(const Position& start) : m_position(start), m_grid(start) {}

    /// Takes the steps. False if they show that there is no solution.
    [[nodiscard]] bool exhaust();
    /// Takes some other step, which shows in position() after the next exhaust().
    void take(const Deduction& step);

    const Position& position() const { return m_position; }

private:
    bool strikeBySubsets(House house);
    bool strikeByFish(Digit digit);

    Position m_position;
    Bands m_grid;
    /// The candidates when subsets and fish were last sought: only what has changed can have more.
    CandidateSet m_searched;
    bool m_struck = false;
};

} // namespace wings
