#include "text/tr.h"
#include "tutor/judge/three_cell_faults.h"
#include "tutor/words/pivot_opening.h"
#include "tutor/words/teachers.h"

namespace wings {
namespace {

class XyzWingTeacher final : public WingTeacher {
public:
    Prose lookFor() const override
    {
        return say(Tr::tr("In an XYZ-Wing, a {pivot} with three candidates sees two {wings}. Each "
                          "{wing} has just two of those three, and not the same two. The cells are "
                          "not all in one row, column or box."));
    }

    Stages opening(const Argument& argument) const override { return pivotOpening(argument); }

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

    ClaimShape shape() const override { return threeCellShape(); }

    Claim read(const Position& position, CellSet cells) const override
    {
        return readThreeCells(Technique::XyzWing, position, cells);
    }

    bool resembles(const Position& position, const Claim& claim) const override
    {
        return looksLikeXyzWing(position, claim.cells());
    }

    std::optional<Verdict> fault(const Position& position, const Claim& claim) const override
    {
        return threeCellFault(position, claim, 3);
    }
};

} // namespace

const WingTeacher& xyzWingTeacher()
{
    static const XyzWingTeacher teacher;
    return teacher;
}

} // namespace wings
