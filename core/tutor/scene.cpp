#include "tutor/scene.h"

#include <algorithm>

namespace wings {

Tone toneOfCase(int index)
{
    constexpr std::array tones{Tone::First, Tone::Second, Tone::Third, Tone::Fourth};
    return tones[index % tones.size()];
}

Prose Role::tag() const
{
    return number == 0 ? label : Prose(label).add(Prose(QString::number(number)));
}

Role Role::pivot()
{
    return {Look::Pivot, Prose("{pivot}")};
}

Role Role::wing()
{
    return {Look::Wing, Prose("{wing}")};
}

void Scene::cast(CellSet cells, const Role& role)
{
    for (const Cell cell : cells) {
        roles[cell] = role;
    }
}

void Scene::mark(const CandidateSet& candidates, Mark::Style style, Tone tone)
{
    for (const Candidate candidate : candidates.list()) {
        marks.push_back({candidate, style, tone});
    }
}

void Scene::mark(CellSet cells, DigitSet digits, Mark::Style style, Tone tone)
{
    for (const Digit digit : digits) {
        mark(CandidateSet(digit, cells & position.cellsWith(digit)), style, tone);
    }
}

CellSet Scene::cellsLooking(Role::Look look) const
{
    CellSet cells;
    for (const auto& [cell, role] : roles) {
        if (role.look == look) {
            cells.insert(cell);
        }
    }
    return cells;
}

CellSet Scene::involved() const
{
    CellSet cells = zone;
    for (const auto& [cell, role] : roles) {
        cells.insert(cell);
    }
    for (const Mark& each : marks) {
        cells.insert(each.candidate.cell);
    }
    return cells;
}

int Scene::lastBeat() const
{
    int last = 0;
    for (const Mark& each : marks) {
        last = std::max(last, each.beat);
    }
    return last;
}

} // namespace wings
