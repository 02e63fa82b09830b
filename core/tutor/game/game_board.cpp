#include "tutor/game/game_board.h"
#include "diagnosis/diagnosis.h"
#include "text/tr.h"

#include <algorithm>

namespace wings {
namespace {

Prose obstacleToWriting(Tool tool, const Position& position, Cell cell, Digit digit)
{
    if (position.givens().contains(cell)) {
        return say(Tr::tr("%1 is a clue, so it stays."), cell);
    }
    if (tool == Tool::Enter) {
        return {};
    }
    if (position.valueAt(cell)) {
        return say(Tr::tr("Erase %1 before you mark it."), cell);
    }
    const CellSet rivals = peers(cell) & position.values().cellsWith(digit);
    return rivals.empty() ? Prose()
                          : say(Tr::tr("%1 sees the %2 in %3."), cell, digit, rivals.first());
}

} // namespace

Prose captionOf(const Highlight& highlight, const Game& game)
{
    const std::optional<Digit> digit = highlight.digit;
    if (highlight.twoCandidateCells && game.marks().empty()) {
        return say(Tr::tr("Fill in marks to see those cells."));
    }
    if (!digit) {
        return say(Tr::tr("Lit: cells with two candidates. **Esc** clears."));
    }
    if (highlight.links && game.position().cellsWith(*digit).intersects(game.blankCells())) {
        return say(Tr::tr("Fill in marks to see every link on %1."), *digit);
    }
    if (highlight.twoCandidateCells) {
        return say(Tr::tr("Lit: %1, and two candidates. **Esc** clears."), *digit);
    }
    return say(highlight.links ? Tr::tr("Lit: %1, and its links. **Esc** clears.")
                               : Tr::tr("Lit: every %1. **L** links it. **Esc** clears."),
               *digit);
}

Scene workScene(const Game& game)
{
    Scene scene{.position = game.position(), .veiled = game.blankCells()};
    markClashes(scene);
    return scene;
}

Scene annotated(Scene scene, const Game& game)
{
    scene.annotations = game.annotations();
    scene.annotations.cornerNotes = game.notes();
    const CandidateSet marks = game.marks();
    std::erase_if(scene.annotations.candidateColours,
                  [&](const auto& each) { return !marks.contains(each.first); });
    return scene;
}

void markClashes(Scene& scene)
{
    scene.setRole(clashingCells(scene.position), {Role::Look::Fault, say(Tr::tr("twice"))});
}

Prose obstacleTo(Tool tool, const Game& game, CellSet cells, Digit digit)
{
    assert(!cells.empty());
    if (tool == Tool::Colour) {
        return game.marks().cellsWith(digit).intersects(cells)
                   ? Prose()
                   : say(Tr::tr("No %1 is marked there."), digit);
    }
    if (cells.hasOne()) {
        return obstacleToWriting(tool, game.position(), cells.first(), digit);
    }
    return cellsAllowing(game.position(), digit).intersects(cells)
               ? Prose()
               : say(Tr::tr("None of these cells can be %1."), digit);
}

int countLeft(const Position& position, Digit digit)
{
    return std::max(0, Digit::count - position.values().cellsWith(digit).size());
}

} // namespace wings
