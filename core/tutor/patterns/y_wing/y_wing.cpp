#include "text/tr.h"
#include "tutor/patterns/argument.h"
#include "tutor/patterns/three_cells/rules.h"
#include "tutor/patterns/three_cells/three_cell_wing.h"

namespace wings {
namespace {

class YWingPattern final : public ThreeCellWing {
public:
    Technique technique() const override { return Technique::YWing; }
    QString name(int count) const override { return Tr::tr("Y-Wing(s)", nullptr, count); }
    HardnessScale scale() const override { return {{6, 8}, {25, 30}}; }
    std::vector<Judgement> traps() const override { return {}; }

    std::vector<Rule> rules() const override
    {
        return three_cells::rulesAfter(
            {{Judgement::WrongPivot, three_cells::testPivot, {}, true},
             {Judgement::XyzWing, three_cells::testNotXyzWing, {}, true}},
            say(Tr::tr("One cell has more than two candidates")), true);
    }

    bool resembles(const Position& position, const Figure& figure) const override
    {
        return (figure.cells() & position.cellsOfSize(2)).size() >= 2 &&
               !hasFullPivot(position, figure.cells());
    }

    Prose lookFor() const override
    {
        return say(
            Tr::tr("In a Y-Wing, a {pivot} with two candidates sees two {wings}, also with two "
                   "each. Each {wing} has a different one of the {pivot}'s digits, and the same "
                   "third digit. The three are not all in one row, column or box."));
    }

    Prose landingName(const Argument& /*argument*/) const override
    {
        return say(Tr::tr("both {wings}"));
    }

    Prose either(const Argument& argument) const override
    {
        return say(Tr::tr("We do not know which case is true, and we need not. In both, **one of "
                          "the {wings} is %1**."),
                   argument.digit())
            .addParagraph(say(Tr::tr("The shading shows what each {wing} sees. Look for where the "
                                     "two overlap.")));
    }
};

} // namespace

const Pattern& yWingPattern()
{
    static const YWingPattern pattern;
    return pattern;
}

} // namespace wings
