#include "text/tr.h"
#include "tutor/judge/four_cell_faults.h"
#include "tutor/words/pivot_opening.h"
#include "tutor/words/teachers.h"

namespace wings {
namespace {

/// Whether it is a pivot with three wings, rather than the general form.
bool turnsOnPivot(const Argument& argument)
{
    return argument.caseCount() > 2;
}

Stages generalOpening(const Argument& argument)
{
    const Position& position = argument.position();
    const CellSet cells = argument.deduction().cells;
    const Cell start = argument.splitCells().first();
    const Digit z = argument.digit();
    const Stage first = splitStage(argument, say(Tr::tr("Start at a two-candidate cell")),
                                   say(Tr::tr("%1 has only two candidates, so it must be **%2**."),
                                       start, oneOf(position.candidates(start)))
                                       .add(whyWeSplit()));
    Stage trio{.kind = Stage::Kind::Wings,
               .title = say(Tr::tr("Four cells, four digits")),
               .text = say(Tr::tr("Add the trio %1. The four cells hold only four digits: %2."),
                           cells - start, position.candidates(cells)),
               .scene = argument.scene(),
               .teaser = say(Tr::tr("the other three"))};
    trio.text.addParagraph(
        say(Tr::tr("Each of %1 can be used only once here, because the cells that have it all see "
                   "each other. Only **%2** could be used twice."),
            position.candidates(cells) - z, z));
    trio.scene.ring(cells, {z});
    return {first, trio};
}

class WxyzWingTeacher final : public WingTeacher {
public:
    Prose lookFor() const override
    {
        return say(Tr::tr("In a WXYZ-Wing, four cells hold four digits between them. For three of "
                          "the digits, the cells that have it all see each other. Only the fourth "
                          "is in two cells that do not."));
    }

    Roles roles(const Argument& argument) const override
    {
        // More than one cell may see the other three, but only the one that splits is the pivot.
        const bool hasPivot = turnsOnPivot(argument);
        Scene scene;
        scene.setRole(argument.deduction().cells,
                      hasPivot ? Role::wing() : Role{Role::Look::Wing, say(Tr::tr("trio"))});
        scene.setRole(argument.splitCells(),
                      hasPivot ? Role::pivot() : Role{Role::Look::Pivot, say(Tr::tr("start"))});
        return scene.roles;
    }

    Stages opening(const Argument& argument) const override
    {
        return turnsOnPivot(argument) ? pivotOpening(argument) : generalOpening(argument);
    }

    Prose landingName(const Argument& argument) const override
    {
        return say(Tr::tr("every %1 in the pattern"), argument.digit());
    }

    ClaimShape shape() const override { return {4, 4, std::nullopt, say(Tr::tr("four cells"))}; }

    Claim read(const Position& /*position*/, CellSet cells) const override
    {
        return {.technique = Technique::WxyzWing, .wings = {cells.begin(), cells.end()}};
    }

    bool resembles(const Position& position, const Claim& claim) const override
    {
        return !position.cellsOfSize(2).containsAll(claim.cells());
    }

    std::optional<Verdict> fault(const Position& position, const Claim& claim) const override
    {
        return fourCellFault(position, claim);
    }
};

} // namespace

const WingTeacher& wxyzWingTeacher()
{
    static const WxyzWingTeacher teacher;
    return teacher;
}

} // namespace wings
