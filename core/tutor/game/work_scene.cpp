#include "tutor/game/work_scene.h"

#include "formats/validation.h"
#include "text/tr.h"

namespace wings {

Prose captionOf(const Highlight& highlight)
{
    if (!highlight.digit) {
        return say(Tr::tr("Lit: cells with two candidates. **Esc** clears."));
    }
    return say(highlight.twoCandidateCells ? Tr::tr("Lit: %1, and two candidates. **Esc** clears.")
                                           : Tr::tr("Lit: every %1. **Esc** clears."),
               *highlight.digit);
}

Scene workScene(const Game& game)
{
    Scene scene{.position = game.position(), .veiled = game.blankCells()};
    markClashes(scene);
    return scene;
}

void markClashes(Scene& scene)
{
    scene.setRole(clashingCells(scene.position), {Role::Look::Fault, say(Tr::tr("twice"))});
}

} // namespace wings
