#pragma once

#include "tutor/scene/scene.h"

#include <array>
#include <optional>
#include <vector>

namespace wings {

/// The diagram beside the board: a split, its cases, and where they meet. Empty if no branches.
struct Fork {
    struct Line {
        enum class Weight { Normal, Note, Strong };

        Prose text;
        Weight weight = Weight::Normal;
    };

    struct Branch {
        Candidate supposed;
        Tone tone = Tone::Plain;
        Prose heading;
        /// Empty until the case has been followed.
        std::vector<Line> lines;
    };

    Prose split;
    std::vector<Branch> branches;
    /// Empty until the cases have met.
    Prose conclusion;
    Tone conclusionTone = Tone::Plain;
};

/// One screen of an explanation.
struct Stage {
    enum class Kind {
        Pivot,
        Wings,
        Case,
        Either,
        Strike,
        Result,
        Step,    ///< A basic step or a reveal, told in one stage.
        Verdict, ///< What the judge found.
        Hint,
    };

    Kind kind = Kind::Step;
    Prose title;
    Prose text;
    Scene scene;
    Fork fork;
    /// A few words for the button that leads here: "the wings", "what follows".
    Prose teaser;
    /// What the learner can try on the board. May be empty.
    Prose invitation;
    /// The supposition, on the first stage of a case.
    std::optional<Candidate> supposed;
};

using Stages = std::vector<Stage>;

/// The name in JSON, such as `pivot`.
inline QString idOf(Stage::Kind kind)
{
    constexpr std::array ids{"pivot",  "wings", "case",    "either", "strike",
                             "result", "step",  "verdict", "hint"};
    return ids.at(static_cast<std::size_t>(kind));
}

} // namespace wings
