#include "tutor/patterns/chain/chain.h"

#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/openings.h"

#include <algorithm>
#include <iterator>

namespace wings {
namespace {

bool endsAgree(const Argument& argument)
{
    const std::vector<Candidate>& chain = argument.deduction().chain;
    return chain.front().digit == chain.back().digit;
}

class ChainNarrator final : public Narrator {
public:
    Prose lookFor() const override
    {
        return say(Tr::tr("A chain starts from a choice of two, and follows it through cells with "
                          "two candidates and houses with two places for a digit."));
    }

    Roles roles(const Argument& argument) const override
    {
        std::vector<Cell> route;
        std::ranges::transform(argument.deduction().chain, std::back_inserter(route),
                               &Candidate::cell);
        return chainRoles(route);
    }

    Stages opening(const Argument& argument) const override
    {
        const Deduction& chain = argument.deduction();
        Prose route = say(Tr::tr("A chain leads from the %1 to the %2. At each step, losing one "
                                 "candidate leaves just one other: in its cell, or for its digit "
                                 "in a row, column or box."),
                          chain.chain.front(), chain.chain.back());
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
        const auto [firstCell, firstDigit] = argument.deduction().chain.front();
        const auto [lastCell, lastDigit] = argument.deduction().chain.back();
        return say(Tr::tr("%1 is %2, or %3 is %4"), firstCell, firstDigit, lastCell, lastDigit);
    }

    Prose strike(const Argument& argument) const override
    {
        if (endsAgree(argument)) {
            return Narrator::strike(argument);
        }
        return say(Tr::tr("The ends have different digits. A candidate goes if each end would "
                          "rule it out, by taking its cell or by putting its digit in sight."));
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

} // namespace

const Narrator& chainNarrator()
{
    static const ChainNarrator narrator;
    return narrator;
}

} // namespace wings
