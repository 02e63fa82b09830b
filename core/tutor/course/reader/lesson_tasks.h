#pragma once

#include "tutor/exercise/task.h"
#include "tutor/judge/judge.h"

#include <array>

// The tasks that only a lesson sets. Those that it shares with Practice are in tutor/exercise.
namespace wings::course {

/// Choose the one right answer.
class ChoiceTask final : public Task {
public:
    struct Answer {
        Prose label;
        /// Why it is wrong. Empty for the right one.
        Prose objection;

        bool isRight() const { return objection.isEmpty(); }
    };

    explicit ChoiceTask(std::vector<Answer> answers) : m_answers(std::move(answers)) {}

    Input input() const override { return Input::Choices; }
    std::vector<Option> options() const override;

    std::vector<Move> solution() const override;

private:
    using Task::answer;
    Reply answer(Choice choice, const Scene& scene) override;

    std::vector<Answer> m_answers;
};

/// Work out a cell's candidates from the digits that it sees.
class NotesTask final : public Task {
public:
    NotesTask(const Position& position, Cell cell) : m_position(position), m_cell(cell) {}

    Input input() const override { return Input::Choices; }
    std::vector<Option> options() const override;
    bool needsSubmit() const override { return true; }
    bool canSubmit() const override { return !m_chosen.empty(); }
    std::vector<Move> solution() const override;

private:
    using Task::answer;
    Reply answer(Choice choice, const Scene& scene) override;
    Reply answer(Submit submit, const Scene& scene) override;

    Position m_position;
    Cell m_cell;
    DigitSet m_chosen;
};

/// Why a pick is wrong.
struct Miss {
    Prose reason;
    /// What to shade while saying so. May be empty.
    Region region;
};

enum class Wanted { All, AnyOne };

/// Pick cells, or candidates. Each pick is answered at once.
template <class Element>
class PickTask final : public Task {
public:
    /// `style` is how a right candidate is marked.
    PickTask(std::vector<Element> right, std::map<Element, Miss> misses, Wanted wanted,
             Emphasis::Style style = Emphasis::Style::Ringed);

    Input input() const override;

    Scene drawnOn(Scene scene) const override;
    std::vector<Move> solution() const override;

private:
    using Task::answer;
    Reply answer(Element picked, const Scene& scene) override;

    std::vector<Element> m_left;
    std::vector<Element> m_found;
    std::map<Element, Miss> m_misses;
    Wanted m_wanted;
    Emphasis::Style m_style;
};

/// Move a wing's three cells about an empty grid, and watch its kill zone change or the pattern
/// break. Picking a cell takes it up; a drag, or a pick on a free cell, moves it there.
class SandboxTask final : public Task {
public:
    /// A sound wing with this many cells in its kill zone, or this verdict of the judge.
    using Goal = std::variant<int, Verdict>;

    SandboxTask(const Position& position, const Deduction& wing, Goal goal);

    Input input() const override { return Input::Cells; }
    bool staysOpen() const override { return true; }
    bool movesCells() const override { return true; }

    bool isAtAnswer() const override { return meetsGoal(m_places); }
    Scene drawnOn(Scene scene) const override;
    /// Empty if no way to the goal is found.
    std::vector<Move> solution() const override;

private:
    /// Where the pivot and the two wings are.
    using Places = std::array<Cell, 3>;

    static std::vector<Move> movesBetween(Places from, const Places& to);

    using Task::answer;
    Reply answer(Cell cell, const Scene& scene) override;
    Reply answer(Drag drag, const Scene& scene) override;
    Position diagramOf(const Places& places) const;
    Feedback feedbackOn(const Places& places) const;
    bool meetsGoal(const Places& places) const;
    Reply comment() const;

    Technique m_technique;
    Goal m_goal;
    Places m_start;
    Places m_places;
    std::array<DigitSet, 3> m_digits;
    std::optional<std::size_t> m_held;
};

} // namespace wings::course
