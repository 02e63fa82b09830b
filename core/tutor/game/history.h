#pragma once

#include <cassert>
#include <span>
#include <utility>
#include <vector>

namespace wings {

/// The states that something has been in, for undo and redo. A cursor marks the current one.
template <class State>
class History {
public:
    explicit History(State start = {}) : m_states{std::move(start)} {}
    /// Resumes from what `states` and `cursor` gave.
    History(std::vector<State> states, int cursor) : m_states(std::move(states)), m_cursor(cursor)
    {
        assert(cursor >= 0 && cursor < std::ssize(m_states));
    }

    const State& current() const { return m_states[m_cursor]; }
    /// The current state, for a change that is no step of its own, such as moving to another cell.
    State& amend() { return m_states[m_cursor]; }
    /// Takes a step, and forgets those that were undone.
    void record(State next)
    {
        m_states.erase(m_states.begin() + ++m_cursor, m_states.end());
        m_states.push_back(std::move(next));
    }

    bool canUndo() const { return m_cursor > 0; }
    bool canRedo() const { return m_cursor + 1 < std::ssize(m_states); }
    /// Each does nothing at its end of the history.
    void undo() { m_cursor -= canUndo() ? 1 : 0; }
    void redo() { m_cursor += canRedo() ? 1 : 0; }

    /// Oldest first, with those that were undone.
    std::span<const State> states() const { return m_states; }
    int cursor() const { return m_cursor; }

private:
    std::vector<State> m_states;
    int m_cursor = 0;
};

} // namespace wings
