#pragma once

#include "proof/deduction.h"
#include "tutor/explain/judgement.h"
#include "tutor/scene/stage.h"

namespace wings {

/// The answer to a claim.
struct Verdict {
    Judgement judgement = Judgement::Correct;
    /// A sentence or two that can stand alone.
    Prose message;
    /// What shows it on the board. The first stage goes with the message.
    Stages stages;
    /// The wing or chain that it is about, where the cells hold one.
    std::optional<Deduction> wing;
    /// For a right claim: what can now be struck.
    CandidateSet strikes;

    bool isRight() const
    {
        return judgement == Judgement::Correct || judgement == Judgement::Sound;
    }

    /// Puts a sentence before the message, or a paragraph after it.
    Verdict& preface(const Prose& sentence);
    Verdict& remark(const Prose& paragraph);
    /// `teaser`, if given, names the first of them on the button that leads there.
    Verdict& append(Stages more, const Prose& teaser = {});
};

/// A verdict whose first stage shows the scene beside the message.
Verdict verdictOf(Judgement judgement, const Prose& message, Scene scene);

} // namespace wings
