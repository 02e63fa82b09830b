#pragma once

#include "solve/random.h"
#include "tutor/exercise/task.h"
#include "tutor/patterns/pattern.h"

namespace wings {

/// A wing as a bare diagram with one pair hidden: choose the pair that completes it.
class CompleteTask final : public Task {
public:
    CompleteTask(const Position& position, const Deduction& wing, Random random);

    /// The diagram, with nothing of the hidden pair.
    Scene scene() const;
    Cell hidden() const { return m_hidden; }

    Input input() const override { return Input::Choices; }
    std::vector<Option> options() const override;
    std::vector<Move> solution() const override;

private:
    using Task::answer;
    Reply answer(Choice choice, const Scene& scene) override;
    Position diagramWith(DigitSet pair) const;
    /// Adds the links in houses, which the bare diagram cannot show, unless some are drawn already.
    Scene withLinks(Scene scene) const;

    Position m_diagram;
    Figure m_figure;
    Cell m_hidden;
    /// The links in houses, which a diagram could not otherwise show.
    std::vector<Link> m_links;
    std::vector<DigitSet> m_pairs;
};

} // namespace wings
