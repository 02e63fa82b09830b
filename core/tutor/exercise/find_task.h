#pragma once

#include "tutor/exercise/task.h"
#include "tutor/patterns/pattern.h"

namespace wings {

/// Find the cells of a wing that strikes something. While it sorts, the first cell picked is tried
/// as a start: its leads are laid out, and the learner follows them or calls it a dead end.
class FindTask final : public Task {
public:
    enum class Want {
        One,
        ThisOne,  ///< What follows is about the goal's own wing, so no other will do.
        OneIfAny, ///< There may be none.
        All,
        Start, ///< A wing from the one start that is given, or else "Dead end".
    };

    struct Goal {
        Technique technique;
        /// One that is on the board, if there is any.
        std::optional<Deduction> wing;
        Want want = Want::One;
        /// Whether the learner has been told the technique.
        bool isNamed = true;
        /// The cells that are picked already: a pivot, or a start.
        CellSet given;
    };

    FindTask(const Position& position, Goal goal);

    Input input() const override { return Input::Cells; }
    std::vector<Option> options() const override;
    Prose answerText() const override;
    bool needsSubmit() const override { return true; }
    bool canSubmit() const override { return !picked().empty() && lack().isEmpty(); }
    bool canSort() const override { return m_goal.given.size() < 2; }
    void setSorting(bool sorts) override;
    std::optional<Deduction> wingInReach() const override;
    Prose title() const override;
    Prose text() const override;
    Scene drawnOn(Scene scene) const override;
    std::vector<Move> solution() const override;

private:
    /// What an option does.
    enum class Call { DeadEnd, NoMore, Nothing };
    using Effect = std::variant<CellSet, Call>;

    using Task::answer;
    Reply answer(Cell cell, const Scene& scene) override;
    Reply answer(Choice choice, const Scene& scene) override;
    Reply answer(Submit submit, const Scene& scene) override;
    Reply callDeadEnd(const Scene& scene);
    Reply callNoMore(const Scene& scene);
    Reply accept(Verdict verdict);
    Reply overlooked(const Prose& message, const Scene& scene, const Deduction& wing);

    const Pattern& pattern() const { return patternOf(m_goal.technique); }
    bool isTrying() const { return m_sorts && !m_path.empty(); }
    CellSet picked() const { return CellSet::of(m_path) - m_goal.given; }
    CellSet leadsFrom(Cell start) const;
    void toggle(Cell cell);
    /// Leads of several cells exclude each other, so choosing one takes back the others.
    void dropChosenSets();
    void restartPath() { m_path.assign(m_goal.given.begin(), m_goal.given.end()); }
    std::vector<std::pair<Option, Effect>> choices() const;
    /// Why the picks cannot be judged yet.
    Prose lack() const;
    /// The wings that are still to be found.
    std::vector<Deduction> unfound() const;

    Position m_position;
    Goal m_goal;
    bool m_sorts = false;
    /// The cells picked, in order.
    std::vector<Cell> m_path;
    CellSet m_tried;
    std::vector<Deduction> m_found;
};

/// Whether two readings are one wing to a learner, as two routes between the same ends are.
bool isSameWing(const Deduction& one, const Deduction& other);

} // namespace wings
