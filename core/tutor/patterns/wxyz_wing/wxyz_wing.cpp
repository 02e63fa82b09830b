#include "tutor/patterns/wxyz_wing/wxyz_wing.h"

#include "text/tr.h"
#include "tutor/patterns/openings.h"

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
    const Cell start = argument.suppositions().cells().first();
    const Digit z = argument.digit();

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
    if (!argument.isComplete()) {
        trio.text.add(
            say(Tr::tr("Three digits cannot fill four cells, so **one of them is %1**."), z));
    }
    trio.scene.ring(cells, {z});
    return {argument.splitStage(say(Tr::tr("Start at a two-candidate cell"))), trio};
}

class WxyzWingPattern final : public Pattern {
public:
    Technique technique() const override { return Technique::WxyzWing; }
    QString name(int count) const override { return Tr::tr("WXYZ-Wing(s)", nullptr, count); }
    Shape shape() const override { return {4, 4, std::nullopt, false, say(Tr::tr("four cells"))}; }
    HardnessScale scale() const override { return {{6, 8}, {26, 31}}; }
    std::vector<Rule> rules() const override { return wxyz_wing::rules(); }
    std::vector<Judgement> traps() const override { return {}; }

    Figure read(const Position& /*position*/, CellSet cells) const override
    {
        return {technique(), {}, {cells.begin(), cells.end()}};
    }

    bool resembles(const Position& position, const Figure& figure) const override
    {
        return !position.cellsOfSize(2).containsAll(figure.cells()) &&
               position.candidates(figure.cells()).size() <= 5;
    }

    Roles rolesOf(const Position& /*position*/, const Figure& figure) const override
    {
        Scene scene;
        scene.setRole(figure.cells(), {});
        return scene.roles;
    }

    std::vector<Figure> fakes(const Position& position, const Deduction& /*wing*/, Judgement broken,
                              Random& /*random*/) const override
    {
        return wxyz_wing::fakes(position, broken);
    }

    SearchMethod searchMethod() const override
    {
        return {Starts::ofSize(2), say(Tr::tr("start")),
                say(Tr::tr("Try each two-candidate cell as a start, and add cells to it one by one "
                           "without going over four digits."))};
    }

    CellSet startsOf(const Position& position, const Deduction& wing) const override
    {
        return wing.cells & position.cellsOfSize(2);
    }

    Leads leads(const Position& position, const std::vector<Cell>& path) const override
    {
        const CellSet picked = CellSet::of(path);
        const DigitSet digits = position.candidates(picked);
        Leads::Side side{say(Tr::tr("Stays within four digits"))};
        for (const Cell cell : picked.size() < 4 ? position.emptyCells() - picked : CellSet()) {
            const DigitSet own = position.candidates(cell);
            if ((digits | own).size() <= 4 &&
                own.intersects(position.candidates(picked & peers(cell)))) {
                side.leads.push_back({{cell},
                                      digits.containsAll(own)
                                          ? say(Tr::tr("adds no digit"))
                                          : say(Tr::tr("adds %1"), own - digits)});
            }
        }
        return {say(Tr::tr("So far the digits are %1. You need four cells, with **only one** digit "
                           "that could be used twice."),
                    digits),
                {side},
                say(Tr::tr("No three more cells make a WXYZ-Wing with it that strikes anything."))};
    }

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
        scene.setRole(argument.suppositions().cells(),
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
};

} // namespace

const Pattern& wxyzWingPattern()
{
    static const WxyzWingPattern pattern;
    return pattern;
}

} // namespace wings
