#include "tutor/exercise/task.h"

#include "text/tr.h"

namespace wings {

Prose filledText(const Position& position, Cell cell)
{
    return say(Tr::tr("%1 is already filled with %2."), cell, position.valueAt(cell).value());
}

Reply Task::answer(Cell cell, const Scene& scene)
{
    if (input() == Input::Choices) {
        return {.text = say(Tr::tr("Answer this one with the buttons."))};
    }
    if (scene.veiled.contains(cell)) {
        return {.text = say(Tr::tr("%1 is left out of this picture."), cell)};
    }
    return {.text = scene.position.valueAt(cell)
                        ? filledText(scene.position, cell)
                        : say(Tr::tr("That is a blank part of %1. Click a small digit."), cell)};
}

Reply Task::answer(Candidate candidate, const Scene& scene)
{
    return input() == Input::Cells
               ? Reply{.text = say(Tr::tr("Pick whole cells here, with Space."))}
               : Task::answer(candidate.cell, scene);
}

} // namespace wings
