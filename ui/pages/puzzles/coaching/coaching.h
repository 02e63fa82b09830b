#pragma once

#include "ui/pages/puzzles/advice_panel.h"

// What the coach can do. Each function puts a view on the workbench, whose offers lead to others.
namespace wings {

class Workbench;

/// Everything on offer, beside the board as it is written; or the finish, if it is solved.
void showMenu(Workbench& bench, const std::optional<Remark>& remark = {});
/// Asks the question of the menu that has this key. False if none has.
bool askByKey(Workbench& bench, const QKeySequence& key);
/// After a move: the menu, unless the move broke a rule.
void resumeWork(Workbench& bench);

/// Says what is wrong with the position. If nothing is, the menu makes this remark.
void review(Workbench& bench, const std::optional<Remark>& allIsWell = {});
void giveHint(Workbench& bench);
/// Brings the puzzle to its nearest wing, and steps through the argument.
void walkThroughWing(Workbench& bench);
/// Takes the routine steps, and leaves the wing for the learner to find.
void goToNextWing(Workbench& bench);
void listWings(Workbench& bench);
/// "Is this a wing?"
void judgeGuess(Workbench& bench);
void showSolvingPath(Workbench& bench);

} // namespace wings
