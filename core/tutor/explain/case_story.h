#pragma once

#include "tutor/explain/case_steps.h"
#include "tutor/scene/stage.h"

#include <span>

namespace wings {

/// A case told step by step: in words, on the board and in the fork.
class CaseStory {
public:
    CaseStory(Candidate supposed, std::span<const Inference> inferences, Tone tone);
    /// The proof's case with this index, short of the inferences that rule out the strikes.
    CaseStory(const Position& position, const Proof& proof, int index);

    /// The first of the suppositions, of which there is more than one only in a grouped chain or
    /// where all but a refuted target are taken together.
    Candidate supposed() const { return m_supposed.list().front(); }
    const CandidateSet& suppositions() const { return m_supposed; }
    Tone tone() const { return m_tone; }
    int stepCount() const { return static_cast<int>(m_steps.size()); }
    /// Whether it takes several stages, so that its steps have numbers.
    bool isLong() const { return m_isLong; }
    /// Where the stage ends that begins with this step.
    int endOfStage(int first) const;

    /// The supposition, and each candidate that it makes true, in order. Groups are left out.
    std::vector<Candidate> truths() const;
    CandidateSet losses() const;
    /// The last truth or group.
    CandidateSet outcome() const;
    /// What it leaves with no option, if it ends so.
    std::optional<Split> contradiction() const;
    /// The same story, as far as this many steps.
    CaseStory upTo(int end) const;

    /// The sentences from step `first` on. Step 0 brings the supposition.
    Prose text(int first = 0) const;
    /// The same, but of a long case only the supposition and where it ends.
    Prose briefText() const;
    /// Draws it. The steps from `first` are animated one after another.
    void play(Scene& scene, int first = 0) const;
    void draw(Scene& scene) const { play(scene, stepCount() + 1); }
    /// Plays it with its steps numbered, and dims the earlier ones that those from `first` do not
    /// use.
    void playNumbered(Scene& scene, int first = 0) const;
    std::vector<Fork::Line> lines() const;
    /// Plays it in `scene`, and ends its text with `ending`.
    Stage stage(Scene scene, const Prose& ending = {}) const;

private:
    CandidateSet m_supposed;
    Tone m_tone;
    std::vector<CaseStep> m_steps;
    bool m_isLong = false;
};

/// What supposing a candidate does to `cells` at once: which lose the digit, and which are then
/// left with one.
std::vector<Inference> directEffects(const Position& position, Candidate supposed, CellSet cells);

/// "r1c1 is 2, r1c5 is 3 and r5c5 is 1"
Prose valuesText(std::span<const Candidate> values);

} // namespace wings
