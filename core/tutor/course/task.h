#pragma once

#include "tutor/scene/stage.h"

#include <variant>

namespace wings::course {

/// One of a task's own buttons, by its place among them.
struct Choice {
    int index = 0;
};

/// The pointer, held down, has come to this cell.
struct Drag {
    Cell to;
};

/// "That is my whole answer."
struct Submit {};

/// "Put the reply away, and show me my work again."
struct Resume {};

/// One thing that the learner does.
using Move = std::variant<Cell, Candidate, Choice, Drag, Submit, Resume>;

/// What the tutor says to a move. It stands until the next one.
struct Reply {
    enum class Mood { Neutral, Right, Wrong };

    Mood mood = Mood::Neutral;
    /// Empty where the board says it all.
    Prose text;
    /// Replaces the task's scene.
    std::optional<Scene> scene;
    /// The longer explanation, for a learner who asks for it.
    Stages stages;
};

/// Something to do in a lesson, and how far the learner has got with it.
class Task {
public:
    enum class Input { Choices, Cells, Candidates };

    virtual ~Task() = default;

    virtual Input input() const = 0;
    /// The labels of its own buttons.
    virtual std::vector<Prose> choices() const { return {}; }
    /// Whether the answer is put together first, and judged on Submit.
    virtual bool needsSubmit() const { return false; }
    virtual bool canSubmit() const { return false; }
    /// Whether the learner may play on once it is done.
    virtual bool staysOpen() const { return false; }

    virtual bool isDone() const = 0;
    /// Whether the work stands at a right answer just now. Playing on may lead away from it.
    virtual bool isAtAnswer() const { return isDone(); }
    /// The step's scene with the learner's work so far.
    virtual Scene drawnOn(Scene scene) const = 0;
    /// Moves that finish the task from where it stands.
    virtual std::vector<Move> solution() const = 0;

    /// A move that the task has no use for does nothing. `scene` is the step's.
    Reply play(const Move& move, const Scene& scene)
    {
        return std::visit([this, &scene](auto each) { return this->answer(each, scene); }, move);
    }

protected:
    virtual Reply answer(Cell /*cell*/, const Scene& /*scene*/) { return {}; }
    virtual Reply answer(Candidate /*candidate*/, const Scene& /*scene*/) { return {}; }
    virtual Reply answer(Choice /*choice*/, const Scene& /*scene*/) { return {}; }
    virtual Reply answer(Drag /*drag*/, const Scene& /*scene*/) { return {}; }
    virtual Reply answer(Submit /*submit*/, const Scene& /*scene*/) { return {}; }
    static Reply answer(Resume /*resume*/, const Scene& /*scene*/) { return {}; }
};

} // namespace wings::course
