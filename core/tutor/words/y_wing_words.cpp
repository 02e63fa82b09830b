#include "text/tr.h"
#include "tutor/judge/three_cell_faults.h"
#include "tutor/words/pivot_opening.h"
#include "tutor/words/teachers.h"

namespace wings {
namespace {

class YWingTeacher final : public WingTeacher {
public:
    Prose lookFor() const override
    {
        return say(
            Tr::tr("In a Y-Wing, a {pivot} with two candidates sees two {wings}, also with two "
                   "each. Each {wing} has a different one of the {pivot}'s digits, and the same "
                   "third digit. The three are not all in one row, column or box."));
    }

    Stages opening(const Argument& argument) const override { return pivotOpening(argument); }

    Prose either(const Argument& argument) const override
    {
        return say(Tr::tr("We do not know which case is true, and we need not. In both, **one of "
                          "the {wings} is %1**."),
                   argument.digit())
            .addParagraph(say(Tr::tr("The shading shows what each {wing} sees. Look for where the "
                                     "two overlap.")));
    }

    ClaimShape shape() const override { return threeCellShape(); }

    Claim read(const Position& position, CellSet cells) const override
    {
        return readThreeCells(Technique::YWing, position, cells);
    }

    bool resembles(const Position& position, const Claim& claim) const override
    {
        return !looksLikeXyzWing(position, claim.cells());
    }

    std::optional<Verdict> fault(const Position& position, const Claim& claim) const override
    {
        return threeCellFault(position, claim, 2);
    }
};

} // namespace

const WingTeacher& yWingTeacher()
{
    static const YWingTeacher teacher;
    return teacher;
}

} // namespace wings
