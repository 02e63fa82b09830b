#include "text/tr.h"
#include "tutor/judge/w_wing_faults.h"
#include "tutor/words/pivot_opening.h"
#include "tutor/words/teachers.h"

namespace wings {
namespace {

class WWingTeacher final : public WingTeacher {
public:
    Prose lookFor() const override
    {
        return say(Tr::tr("In a W-Wing, two {wings} have the same two candidates, and do not see "
                          "each other. Some row, column or box has only two places for one of "
                          "those digits, and each place sees a different {wing}."));
    }

    Roles roles(const Argument& argument) const override
    {
        return wWingRoles(argument.deduction().pivot, argument.deduction().wings);
    }

    Stages opening(const Argument& argument) const override
    {
        const Deduction& wing = argument.deduction();
        const auto [house, linkDigit] = std::get<HouseSplit>(argument.proof().split);
        Stage link =
            splitStage(argument, say(Tr::tr("Start at the link")),
                       say(Tr::tr("%1 has only two places for its %2, so it must be in **%3**."),
                           house, linkDigit, oneOf(wing.pivot))
                           .addParagraph(whyWeSplit())
                           .add(say(Tr::tr("These two cells are the **link**."))));
        link.scene.regions.push_back({house.cells()});

        Stage pair{.kind = Stage::Kind::Wings,
                   .title = say(Tr::tr("Find the matching {wings}")),
                   .text = say(Tr::tr("%1 have the same two candidates, %2. They are the "
                                      "**{wings}**, and each end of the link sees one of them."),
                               wing.wings, argument.position().candidates(wing.wings)),
                   .scene = argument.sceneOfSplit(),
                   .teaser = say(Tr::tr("the {wings}"))};
        Prose sight;
        for (int index = 0; index < argument.caseCount(); ++index) {
            const CaseStory& story = argument.story(index);
            const Cell end = story.supposed().cell;
            const Cell seen = story.truths().back().cell;
            const House shared = *sharedHouse({end, seen});
            sight.addLine(say(Tr::tr("%1 sees %2 in %3."), end, seen, shared));
            pair.scene.regions.push_back({shared.cells(), story.tone()});
            pair.scene.ring({{seen, linkDigit}}, story.tone());
        }
        pair.text.addParagraph(sight);
        return {link, pair};
    }

    std::optional<Objection> objectionTo(const Argument& argument, Candidate wrong) const override
    {
        const Deduction& wing = argument.deduction();
        const Digit z = argument.digit();
        const Digit linkDigit = std::get<HouseSplit>(argument.proof().split).digit;
        const CellSet unseen = wing.wings - peers(wrong.cell);
        const Prose oneWing =
            say(Tr::tr("At least one {wing} is %1, but we do not know which, and it need not be "
                       "both."),
                z);
        if (wrong.digit == linkDigit && wing.wings.contains(wrong.cell)) {
            return Objection{
                Judgement::BothEnds,
                Prose(oneWing).add(say(Tr::tr("So %1 may yet be %2."), wrong.cell, linkDigit))};
        }
        if (wrong.digit == linkDigit) {
            return Objection{Judgement::LinkDigit,
                             say(Tr::tr("%1 is the link's digit: it only carries the argument. "
                                        "What goes is the other digit of the {wings}, %2."),
                                 linkDigit, z)};
        }
        if (wrong.digit == z && unseen.size() == 1 && !wing.wings.contains(wrong.cell)) {
            return Objection{Judgement::BothEnds,
                             say(Tr::tr("%1 does not see %2."), wrong.cell, unseen).add(oneWing)};
        }
        return std::nullopt;
    }

    ClaimShape shape() const override
    {
        return {4, 4, 2, say(Tr::tr("the two ends of a link and two {wings}"))};
    }

    Claim read(const Position& position, CellSet cells) const override
    {
        return readWWing(position, cells);
    }

    bool resembles(const Position& position, const Claim& claim) const override
    {
        return looksLikeWWing(position, claim);
    }

    std::optional<Verdict> fault(const Position& position, const Claim& claim) const override
    {
        return wWingFault(position, claim);
    }
};

} // namespace

const WingTeacher& wWingTeacher()
{
    static const WWingTeacher teacher;
    return teacher;
}

} // namespace wings
