#include "tutor/game/guess.h"

#include "text/tr.h"

namespace wings {

void Guess::toggle(const Position& position, Cell cell)
{
    if (!position.valueAt(cell)) {
        cells.toggle(cell);
    }
}

void Guess::toggle(const Position& position, Candidate strike)
{
    if (position.has(strike)) {
        strikes.toggle(strike);
    }
}

Prose Guess::summary() const
{
    Prose text = cells.empty() ? say(Tr::tr("No cells are picked yet."))
                               : say(Tr::tr("**Cells:** %1"), cells);
    if (!strikes.empty()) {
        text.addParagraph(say(Tr::tr("**Strike:** %1"), strikes));
    }
    return text;
}

Scene Guess::scene(const Position& position) const
{
    Scene scene{.position = position};
    scene.setRole(cells, {});
    scene.strike(strikes);
    return scene;
}

} // namespace wings
