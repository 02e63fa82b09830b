#include "text/tr.h"
#include "tutor/judge/chain_faults.h"
#include "tutor/words/chain_opening.h"
#include "tutor/words/teachers.h"

namespace wings {
namespace {

bool isRemotePair(const Argument& argument)
{
    return argument.deduction().chainName == ChainName::RemotePair;
}

class XyChainTeacher final : public WingTeacher {
public:
    Prose lookFor() const override
    {
        return say(Tr::tr("An XY-Chain is four or more two-candidate cells, each seeing the next. "
                          "Each shares one digit with the cell before it, and its other digit with "
                          "the cell after. The two ends have the same digit left over."));
    }

    Roles roles(const Argument& argument) const override
    {
        return chainRoles(argument.deduction());
    }

    Stages opening(const Argument& argument) const override
    {
        const Deduction& chain = argument.deduction();
        Prose route = say(Tr::tr("A chain of %1 two-candidate cells leads from %2 to %3. Each cell "
                                 "sees the next, and shares a digit with it."),
                          chain.cells.size(), chain.chain.front().cell, chain.chain.back().cell);
        route.addParagraph(
            isRemotePair(argument)
                ? say(Tr::tr("Every cell has the same pair, %1, so they take turns. That is called "
                             "a **Remote Pair**."),
                      chain.digits)
                : say(Tr::tr("Both **ends** have %1 to spare."), argument.digit()));
        return chainOpening(argument, route);
    }

    Prose landingName(const Argument& /*argument*/) const override
    {
        return say(Tr::tr("both ends"));
    }

    Prose either(const Argument& argument) const override
    {
        if (!isRemotePair(argument)) {
            return Teacher::either(argument);
        }
        const DigitSet pair = argument.deduction().digits;
        return say(Tr::tr("In both cases **one end is %1 and the other is %2**, and we need not "
                          "know which way round. Now look for the cells that see both ends."),
                   pair.first(), pair.last());
    }

    Prose conclusion(const Argument& argument) const override
    {
        return isRemotePair(argument) ? say(Tr::tr("%1 are %2, in some order"),
                                            argument.landingCells(), argument.deduction().digits)
                                      : Teacher::conclusion(argument);
    }

    Prose strike(const Argument& argument) const override
    {
        if (!isRemotePair(argument)) {
            return Teacher::strike(argument);
        }
        return say(Tr::tr("The cells that see both ends are the **kill zone**. They see both %1, "
                          "so they can be neither."),
                   argument.deduction().digits);
    }

    ClaimShape shape() const override
    {
        return {4, Cell::count, 2, say(Tr::tr("two ends and at least two cells between them"))};
    }

    Claim read(const Position& position, CellSet cells) const override
    {
        return readChain(position, cells);
    }

    bool resembles(const Position& /*position*/, const Claim& /*claim*/) const override
    {
        return true;
    }

    std::optional<Verdict> fault(const Position& position, const Claim& claim) const override
    {
        return chainFault(position, claim);
    }
};

} // namespace

const WingTeacher& xyChainTeacher()
{
    static const XyChainTeacher teacher;
    return teacher;
}

} // namespace wings
