#pragma once

#include "tutor/patterns/family.h"

//   a = b - c = d - e = f       If the first end is false, the last is true. So a candidate goes if
//                               it clashes with both ends.
//
// Every chain is told in the same way. The wings among them differ in how their cells are read and
// searched for: along two-candidate cells, or link by link. A figure has the ends as its wings.
namespace wings {

namespace chain_family {

/// What every wing that is a chain has in common.
class ChainPattern : public Pattern {
public:
    using Pattern::Pattern;

    Prose askForWings(const Argument& /*argument*/) const final { return {}; }
    Framing framing(const Argument& argument) const final { return figureFraming(argument); }
    Closing closing(const Argument& argument) const final;
    std::vector<Verdict> traps() const final;
    std::optional<Objection> objectionTo(const Argument& argument, Candidate wrong) const final;
};

/// A chain's first link, and then its whole length, which `route` describes.
Stages chainOpening(const Argument& argument, const Prose& route);
Role endRole();
/// A cell between the ends. It may have a number, from 1.
Role stepRole(int number = 0);

// The words for what the tutor explains but does not teach.

/// For an alternating chain, with or without groups.
const Narrator& chainNarrator(Technique technique);
const Narrator& netNarrator();

} // namespace chain_family

namespace cell_chain {

std::unique_ptr<Pattern> makePattern(const WingRow& row);

} // namespace cell_chain

namespace three_links {

std::unique_ptr<Pattern> makePattern(const WingRow& row);

} // namespace three_links

} // namespace wings
