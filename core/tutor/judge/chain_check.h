#pragma once

#include "text/eureka.h"
#include "tutor/scene/scene.h"

namespace wings {

/// What the tutor makes of a learner's chain, whole or begun.
struct ChainCheck {
    Mood mood = Mood::Neutral;
    Prose title;
    Prose text;
    /// The chain as far as it holds, and then what is wrong with the next link.
    Scene scene;
    /// The checked step, if the chain holds and strikes something.
    std::optional<Deduction> step;
    /// The step's, and a ring's further ones, each of which has a checked proof too.
    CandidateSet strikes;
};

ChainCheck checkChain(const Position& position, WrittenChain chain);
/// For any text. It says so if it cannot read it.
ChainCheck checkChain(const Position& position, const QString& text);

/// A chain after one more click. The same candidate again is taken back, and one that is no link
/// from the last node joins it, if they can be a group.
Chain withPick(const Position& position, Chain chain, Candidate picked);

} // namespace wings
