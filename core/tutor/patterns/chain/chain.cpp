#include "tutor/patterns/chain/chain.h"

#include "text/tr.h"
#include "tutor/explain/step_text.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/openings.h"

namespace wings {
namespace {

bool endsAgree(const Argument& argument)
{
    const Chain& chain = argument.deduction().chain;
    return chain.front().digit == chain.back().digit;
}

class ChainNarrator : public Narrator {
public:
    Prose lookFor() const override
    {
        return say(Tr::tr("A chain starts from a choice of two, and follows it through cells with "
                          "two candidates and houses with two places for a digit."));
    }

    Roles roles(const Argument& argument) const override
    {
        const Chain& nodes = argument.deduction().chain;
        Scene scene;
        scene.setRole(argument.deduction().cells, {Role::Look::Pivot, say(Tr::tr("step"))});
        scene.setRole(nodes.front().cells | nodes.back().cells,
                      {Role::Look::Wing, say(Tr::tr("end"))});
        return scene.roles;
    }

    Stages opening(const Argument& argument) const override
    {
        const Deduction& chain = argument.deduction();
        const Chain& nodes = chain.chain;
        Prose route = say(Tr::tr("A chain of %1 [link(s)](link) leads from %2 to %3.", nullptr,
                                 std::ssize(nodes) / 2),
                          static_cast<int>(nodes.size() / 2), nodes.front().candidates(),
                          nodes.back().candidates());
        if (hasGroup(nodes)) {
            route.addParagraph(
                say(Tr::tr("The grey band joins a **group**: places in one box and one line, taken "
                           "as one. A line to it means the whole group. If the digit is anywhere "
                           "in it, a cell that sees all of it loses the digit.")));
        }
        if (chain.chainName != ChainName::None) {
            route.addParagraph(say(Tr::tr("This shape has a name: **%1**."), Prose(nameOf(chain))));
        }
        return chainOpening(argument, route);
    }

    Prose landingName(const Argument& /*argument*/) const override
    {
        return say(Tr::tr("both ends"));
    }

    Prose either(const Argument& argument) const override
    {
        return say(Tr::tr("We do not know which case is true, and we need not: **%1**."),
                   conclusion(argument))
            .addParagraph(say(Tr::tr("Now look for a candidate that both would rule out.")));
    }

    Prose conclusion(const Argument& argument) const override
    {
        const Chain& nodes = argument.deduction().chain;
        return say(Tr::tr("%1, or %2"), statementOf(nodes.front().candidates()),
                   statementOf(nodes.back().candidates()));
    }

    Prose zoneName(const Argument& argument) const override
    {
        // Ends with different digits strike only in their own cells.
        return endsAgree(argument) ? Narrator::zoneName(argument) : Prose();
    }

    Prose strike(const Argument& argument) const override
    {
        if (endsAgree(argument)) {
            return Narrator::strike(argument);
        }
        return say(Tr::tr("The ends have different digits. A candidate goes if it would make "
                          "**both ends false at once**."));
    }

    std::optional<Objection> objectionTo(const Argument& argument, Candidate wrong) const override
    {
        if (endsAgree(argument)) {
            return std::nullopt;
        }
        return Objection{Judgement::OutsideKillZone,
                         say(Tr::tr("To go, the %1 would have to be ruled out by both ends of the "
                                    "chain."),
                             wrong)};
    }
};

class GroupedChainNarrator final : public ChainNarrator {
public:
    Prose lookFor() const override
    {
        return say(Tr::tr("It is a chain with a **group** in it: a digit's two or three places in "
                          "one box and one line, "
                          "taken as one. A house whose other places are just one cell, or another "
                          "group, is then an either-or."));
    }
};

} // namespace

const Narrator& chainNarrator(Technique technique)
{
    static const ChainNarrator plain;
    static const GroupedChainNarrator grouped;
    return technique == Technique::GroupedChain ? grouped : plain;
}

} // namespace wings
