#pragma once

#include "proof/proof.h"
#include "tutor/scene/stage.h"

#include <span>

namespace wings {

/// A case told link by link, in words, on the board and in the fork. Each link is some candidates
/// lost, and what that leaves true.
class CaseStory {
public:
    CaseStory(Candidate supposed, std::span<const Inference> inferences, Tone tone);

    Candidate supposed() const { return m_supposed; }
    Tone tone() const { return m_tone; }
    int linkCount() const { return static_cast<int>(m_links.size()); }
    /// The supposition, and each candidate that it makes true, in order.
    std::vector<Candidate> truths() const;
    /// Whether a truth of this case takes the candidate's cell, or its digit in a cell it sees.
    bool rulesOut(Candidate candidate) const;

    /// The sentences for the links from `first` up to `end`. Link 0 brings the supposition.
    Prose text(int first, int end) const;
    Prose text() const { return text(0, linkCount()); }
    /// The supposition and where it ends, for a case too long to tell.
    Prose outcomeText() const;
    /// Draws the links up to `end`, and gives those from `first` their beats.
    void play(Scene& scene, int first, int end) const;
    void play(Scene& scene) const { play(scene, 0, linkCount()); }
    /// Draws all of it at once.
    void draw(Scene& scene) const;
    /// The lines for the links up to `end`.
    std::vector<Fork::Line> lines(int end) const;

private:
    struct Link {
        std::vector<Inference> losses;
        std::optional<Inference> truth;
    };

    static Prose linkText(const Link& link);

    Candidate m_supposed;
    Tone m_tone;
    std::vector<Link> m_links;
};

/// What supposing a candidate does to `cells` at once: which lose the digit, and which are then
/// left with one.
std::vector<Inference> directEffects(const Position& position, Candidate supposed, CellSet cells);

} // namespace wings
