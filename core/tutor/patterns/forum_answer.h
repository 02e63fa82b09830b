#pragma once

#include "proof/deduction.h"

#include <QStringList>

// A step in short. Cells are named as on the forums, whatever the learner has chosen.
namespace wings {

/// The Eureka line of a chain. For any other wing or net, a line for each case, to its end.
QStringList proofLines(const Position& position, const Deduction& step);

enum class ForumForm {
    /// The step and its strike, why it holds, the grid and a link.
    Whole,
    /// What to look for, with the rest as spoilers.
    Hint,
};

/// Markdown for somebody who has `posted` a board, on any step that applies in a later `position`.
/// It lists what comes between the two, and owns up to whatever it cannot explain.
QString forumAnswer(const Position& posted, const Position& position, const Deduction& step,
                    ForumForm form = ForumForm::Whole);

} // namespace wings
