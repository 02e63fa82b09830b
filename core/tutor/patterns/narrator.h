#pragma once

#include "proof/deduction.h"
#include "tutor/explain/judgement.h"
#include "tutor/scene/stage.h"

namespace wings {

class Argument;

/// Why a strike is wrong.
struct Objection {
    Judgement judgement;
    Prose reason;
};

/// A technique's own words for its argument. The cases and the verdicts on strikes come from the
/// proof; this holds only what a proof cannot know.
class Narrator {
public:
    virtual ~Narrator() = default;

    /// What to look for, in a few sentences that no look-alike fits.
    virtual Prose lookFor() const = 0;
    virtual Roles roles(const Argument& argument) const = 0;
    /// The stages before the cases: where to start, and then the whole pattern.
    virtual Stages opening(const Argument& argument) const = 0;
    /// What the kill zone must see, such as "both wings".
    virtual Prose landingName(const Argument& argument) const = 0;

    // The defaults of these are true of any proof in which one digit lands.

    /// The text of the stage in which the cases meet, and its few words for the fork.
    virtual Prose either(const Argument& argument) const;
    virtual Prose conclusion(const Argument& argument) const;
    /// The rule that makes the strike.
    virtual Prose strike(const Argument& argument) const;
    /// The kill zone's entry in the legend. With none, no zone is drawn.
    virtual Prose zoneName(const Argument& argument) const;
    /// Whether the cases have nothing in common but their target, which is then named first.
    virtual bool isAimed() const { return false; }
    /// Cells of a house whose digits are all used in each case, if that is what the cases share.
    virtual CellSet usedUp(const Deduction& /*wing*/) const { return {}; }

    /// Better words for a wrong strike, where the mistake is special to this technique.
    virtual std::optional<Objection> objectionTo(const Argument& /*argument*/,
                                                 Candidate /*wrong*/) const
    {
        return std::nullopt;
    }
};

} // namespace wings
