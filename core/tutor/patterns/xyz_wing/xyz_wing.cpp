#include "text/tr.h"
#include "tutor/patterns/argument.h"
#include "tutor/patterns/three_cells/rules.h"
#include "tutor/patterns/three_cells/three_cell_wing.h"

namespace wings {
namespace {

class XyzWingPattern final : public ThreeCellWing {
public:
    Technique technique() const override { return Technique::XyzWing; }
    QString name(int count) const override { return Tr::tr("XYZ-Wing(s)", nullptr, count); }
    HardnessScale scale() const override { return {{5, 7}, {26, 30}}; }
    std::vector<Judgement> traps() const override { return {Judgement::PivotUnseen}; }

    std::vector<Rule> rules() const override
    {
        return three_cells::rulesAfter({{Judgement::OtherPattern, three_cells::testNotYWing},
                                        {Judgement::WrongPivot, three_cells::testPivot}},
                                       say(Tr::tr("One {wing} has more than two candidates")),
                                       false);
    }

    bool resembles(const Position& position, const Figure& figure) const override
    {
        return hasFullPivot(position, figure.cells());
    }

    Prose lookFor() const override
    {
        return say(Tr::tr("In an XYZ-Wing, a {pivot} with three candidates sees two {wings}. Each "
                          "{wing} has just two of those three, and not the same two. The cells are "
                          "not all in one row, column or box."));
    }

    Prose landingName(const Argument& /*argument*/) const override
    {
        return say(Tr::tr("the {pivot} and both {wings}"));
    }

    std::optional<Objection> objectionTo(const Argument& argument, Candidate wrong) const override
    {
        const Deduction& wing = argument.deduction();
        if (wrong.digit != argument.digit() ||
            !(commonPeers(wing.wings) - wing.cells).contains(wrong.cell)) {
            return std::nullopt;
        }
        return Objection{Judgement::PivotUnseen,
                         say(Tr::tr("%1 sees both {wings} but not the {pivot}, %2. Here the "
                                    "{pivot} can be %3 itself, so a cell must see all three."),
                             wrong.cell, wing.pivot, wrong.digit)};
    }
};

} // namespace

const Pattern& xyzWingPattern()
{
    static const XyzWingPattern pattern;
    return pattern;
}

} // namespace wings
