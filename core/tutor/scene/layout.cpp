#include "tutor/scene/layout.h"

#include <array>

namespace wings {

Candidate placeOfNote(const Scene& scene, Candidate note)
{
    if (!scene.veiled.contains(note.cell)) {
        return note;
    }
    constexpr std::array cornersFirst{1, 3, 7, 9, 2, 8, 4, 6, 5};
    std::size_t rank = 0;
    for (const Digit digit : allDigits) {
        if (digit < note.digit && scene.annotations.cornerNotes.contains({note.cell, digit})) {
            ++rank;
        }
    }
    return {note.cell, Digit(cornersFirst.at(rank))};
}

std::optional<Candidate> noteAt(const Scene& scene, Candidate place)
{
    for (const Candidate note : scene.annotations.cornerNotes.list()) {
        if (placeOfNote(scene, note) == place) {
            return note;
        }
    }
    return std::nullopt;
}

Scene withBlanks(Scene scene, CellSet blank)
{
    const Position& position = scene.position;
    for (const Cell cell : blank& position.emptyCells()) {
        if (position.candidates(cell) == position.allowed(cell) && !scene.roles.contains(cell)) {
            scene.veiled.insert(cell);
        }
    }
    return scene;
}

} // namespace wings
