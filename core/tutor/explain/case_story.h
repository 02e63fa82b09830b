#pragma once

#include "proof/proof.h"
#include "tutor/scene/stage.h"

#include <span>

namespace wings {

/// A case told step by step: in words, on the board and in the fork. Each step is some candidates
/// lost, and what that leaves true.
class CaseStory {
public:
    CaseStory(Candidate supposed, std::span<const Inference> inferences, Tone tone);

    Candidate supposed() const { return m_supposed; }
    Tone tone() const { return m_tone; }
    int stepCount() const { return static_cast<int>(m_steps.size()); }
    /// The supposition, and each candidate that it makes true, in order.
    std::vector<Candidate> truths() const;
    CandidateSet losses() const;
    /// The same story, as far as this many steps.
    CaseStory upTo(int end) const;

    /// The sentences from step `first` on. Step 0 brings the supposition.
    Prose text(int first = 0) const;
    /// The same, but of a long case only the supposition and where it ends.
    Prose briefText() const;
    /// Draws it, and gives the steps from `first` their beats.
    void play(Scene& scene, int first = 0) const;
    void draw(Scene& scene) const { play(scene, stepCount() + 1); }
    std::vector<Fork::Line> lines() const;
    /// Plays it in `scene`, and ends its text with `ending`.
    Stage stage(Scene scene, const Prose& ending = {}) const;

private:
    struct Step {
        /// Grouped, so that each group has one cause and one sentence.
        std::vector<std::vector<Inference>> losses;
        std::optional<Inference> truth;
    };

    Candidate m_supposed;
    Tone m_tone;
    std::vector<Step> m_steps;
};

/// What supposing a candidate does to `cells` at once: which lose the digit, and which are then
/// left with one.
std::vector<Inference> directEffects(const Position& position, Candidate supposed, CellSet cells);

/// "r1c1 is 2, r1c5 is 3 and r5c5 is 1"
Prose valuesText(std::span<const Candidate> values);

} // namespace wings
