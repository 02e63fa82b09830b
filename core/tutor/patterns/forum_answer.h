#pragma once

#include "proof/deduction.h"

#include <QStringList>

// A wing, chain or net in short. Cells are named as on the forums, whatever the learner has chosen.
namespace wings {

/// The Eureka line of a chain. For any other proof, a line for each case with what it makes true.
QStringList proofLines(const Position& position, const Deduction& step);

/// In Markdown: the pattern and its strike, a sentence, the proof in short, the grid and a link.
QString forumAnswer(const Position& position, const Deduction& step);

} // namespace wings
