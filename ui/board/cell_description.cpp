#include "ui/board/cell_description.h"

#include "text/tr.h"

namespace wings {
namespace {

Prose contentsOf(const Scene& scene, Cell cell)
{
    const Position& position = scene.position;
    if (scene.veiled.contains(cell)) {
        return say(Tr::tr("blank"));
    }
    if (const std::optional<Digit> value = position.valueAt(cell)) {
        return say(position.givens().contains(cell) ? Tr::tr("given %1") : Tr::tr("entered %1"),
                   *value);
    }
    const DigitSet digits = position.candidates(cell);
    if (digits.empty()) {
        return say(Tr::tr("no candidates"));
    }
    return say(Tr::tr("candidate(s) %1", nullptr, digits.size()), digits);
}

Prose spokenRole(const Role& role)
{
    if (role.look == Role::Look::Fault) {
        return role.label.isEmpty() ? say(Tr::tr("at fault"))
                                    : say(Tr::tr("%1, at fault"), role.label);
    }
    return role.label.isEmpty() ? say(Tr::tr("marked")) : role.tag();
}

Prose spokenEmphasis(const Emphasis& emphasis)
{
    const std::array sentences{Tr::tr("%1 ringed"), Tr::tr("%1 true in this case"),
                               Tr::tr("%1 lost in this case"), Tr::tr("%1 struck")};
    return say(sentences[static_cast<int>(emphasis.style)], emphasis.candidate.digit);
}

QStringList spokenAnnotations(const Scene& scene, Cell cell, const Wording& wording)
{
    const Annotations& annotations = scene.annotations;
    QStringList parts;
    if (const DigitSet notes = (annotations.cornerNotes & Position().candidatesIn({cell})).digits();
        !notes.empty()) {
        parts << wording.plain(say(Tr::tr("note(s) %1", nullptr, notes.size()), notes));
    }
    if (annotations.cellColours.contains(cell)) {
        parts << wording.plain(nameOf(annotations.cellColours.at(cell)));
    }
    for (const auto& [candidate, colour] : annotations.candidateColours) {
        if (candidate.cell == cell) {
            parts << wording.plain(say(Tr::tr("%1 in %2"), candidate.digit, nameOf(colour)));
        }
    }
    return parts;
}

} // namespace

QString describeCell(const Scene& scene, Cell cell, const Wording& wording)
{
    QStringList parts{wording.nameOf(cell), wording.plain(contentsOf(scene, cell))};
    parts << spokenAnnotations(scene, cell, wording);
    if (const auto role = scene.roles.find(cell); role != scene.roles.end()) {
        parts << wording.plain(spokenRole(role->second));
    }
    if (scene.ticked.contains(cell)) {
        parts << Tr::tr("tried");
    }
    if (scene.zone.contains(cell)) {
        parts << Tr::tr("in the kill zone");
    }
    for (const Emphasis& emphasis : scene.emphases) {
        if (emphasis.candidate.cell == cell) {
            parts << wording.plain(spokenEmphasis(emphasis));
        }
    }
    for (const Link& link : scene.links) {
        if ((link.one.cell == cell) != (link.other.cell == cell)) {
            parts << wording.plain(
                say(Tr::tr("linked to %1"), link.one.cell == cell ? link.other : link.one));
        }
    }
    for (const Region& region : scene.regions) {
        if (region.cells.contains(cell) && !region.caption.isEmpty()) {
            parts << wording.plain(region.caption);
        }
    }
    return parts.join(Tr::tr(", "));
}

} // namespace wings
