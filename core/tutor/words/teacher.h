#pragma once

#include "tutor/judge/judge.h"

namespace wings {

class Argument;

/// Why a strike is wrong.
struct Objection {
    Judgement judgement;
    Prose reason;
};

/// How many cells a claim names.
struct ClaimShape {
    int fewestCells;
    int mostCells;
    /// How many of them are wings, where that is fixed.
    std::optional<int> wings;
    /// "one pivot and two wings"
    Prose description;
};

/// A technique's own words. The cases, the kill zone and the verdicts on strikes come from the
/// proof; this holds only what they cannot know.
class Teacher {
public:
    virtual ~Teacher() = default;

    /// What to look for, in a few sentences that no look-alike fits.
    virtual Prose lookFor() const = 0;
    /// By default, the deduction's pivot and wings.
    virtual Roles roles(const Argument& argument) const;
    /// The stages before the cases: where to start, and then the whole pattern.
    virtual Stages opening(const Argument& argument) const = 0;
    /// What the kill zone must see. By default, "both wings".
    virtual Prose landingName(const Argument& argument) const;
    /// The text of the stage in which the cases meet, and its few words for the fork.
    virtual Prose either(const Argument& argument) const;
    virtual Prose conclusion(const Argument& argument) const;
    /// The rule that makes the strike.
    virtual Prose strike(const Argument& argument) const;
    /// A mistake that is special to this technique.
    virtual std::optional<Objection> objectionTo(const Argument& argument, Candidate wrong) const;
};

/// The teacher of a wing, who also knows its look-alikes.
class WingTeacher : public Teacher {
public:
    virtual ClaimShape shape() const = 0;
    /// The claim that somebody who picked these cells most likely means. They fit the shape.
    virtual Claim read(const Position& position, CellSet cells) const = 0;
    /// Whether that reading is near enough to this wing to be judged as one, unasked.
    virtual bool resembles(const Position& position, const Claim& claim) const = 0;
    /// What keeps the claimed cells from being this wing, if anything does.
    virtual std::optional<Verdict> fault(const Position& position, const Claim& claim) const = 0;
};

/// For a wing or a chain.
const Teacher& teacherOf(Technique technique);
const WingTeacher& wingTeacherOf(Technique technique);

} // namespace wings
