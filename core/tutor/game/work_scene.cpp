#include "tutor/game/work_scene.h"

#include "diagnosis/diagnosis.h"
#include "text/tr.h"

namespace wings {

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

} // namespace wings
