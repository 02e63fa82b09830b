#pragma once

#include "proof/deduction.h"
#include "tutor/argument/case_story.h"
#include "tutor/words/teacher.h"

namespace wings {

/// A wing or chain with its checked proof, ready to be told. Everything said of it starts here.
class Argument {
public:
    Argument(const Position& position, Deduction deduction);

    const Position& position() const { return m_position; }
    const Deduction& deduction() const { return m_deduction; }
    const Proof& proof() const { return m_proof; }
    const Teacher& teacher() const { return teacherOf(m_deduction.technique); }
    /// The digit that lands, for the patterns that have one.
    Digit digit() const { return m_deduction.digits.first(); }

    int caseCount() const { return static_cast<int>(m_stories.size()); }
    /// A case, short of the inferences that rule out the strikes.
    const CaseStory& story(int index) const { return m_stories[index]; }
    /// Where the case leaves the digit: one candidate, or several of which one is true.
    CandidateSet landing(int index) const;
    /// The cells where it lands in any case. The kill zone sees them all.
    CellSet landingCells() const;
    /// The cell, or the two places, on which the cases split.
    CellSet splitCells() const;
    /// "the 3 or 8 in r4c3"
    Prose suppositions() const;

    /// The pattern's cells in their roles.
    Scene scene() const;
    /// The same, with every case drawn.
    Scene sceneOfAllCases() const;
    /// The pattern with each supposition ringed in its case's tone.
    Scene sceneOfSplit() const;
    /// The fork with this many cases followed.
    Fork fork(int casesShown) const;
    /// The story of a case, and for one that ends without a single landing, why it still lands.
    Prose caseText(int index) const;
    /// One stage, or for a long chain, one for every few links.
    Stages caseStages(int index) const;

private:
    bool isSpread(int index) const;
    Prose endingText(int index) const;
    std::vector<Fork::Line> caseLines(int index) const;

    Position m_position;
    Deduction m_deduction;
    Proof m_proof;
    std::vector<CaseStory> m_stories;
};

/// A fork's top and its branches, none of them followed yet.
Fork openFork(const Split& split, std::span<const CaseStory> stories);

} // namespace wings
