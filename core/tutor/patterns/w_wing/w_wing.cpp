#include "tutor/patterns/w_wing/w_wing.h"

#include "text/tr.h"
#include "tutor/patterns/argument.h"
#include "tutor/patterns/rule_parts.h"

#include <algorithm>

namespace wings {
namespace {

HouseSplit linkOf(const Argument& argument)
{
    return std::get<HouseSplit>(argument.proof().split);
}

class WWingPattern final : public Pattern {
public:
    Technique technique() const override { return Technique::WWing; }
    QString name(int count) const override { return Tr::tr("W-Wing(s)", nullptr, count); }
    HardnessScale scale() const override { return {{6, 8}, {26, 31}}; }
    std::vector<Rule> rules() const override { return w_wing::rules(); }
    std::vector<Judgement> traps() const override
    {
        return {Judgement::LinkDigit, Judgement::BothEnds};
    }

    Shape shape() const override
    {
        return {4, 4, 2, true, say(Tr::tr("the two ends of a link and two {wings}"))};
    }

    Figure read(const Position& position, CellSet cells) const override
    {
        return std::ranges::max(w_wing::figuresOf(technique(), cells), {}, [&](const Figure& each) {
            return std::tuple(resembles(position, each),
                              w_wing::isMatchingPair(position, each.wingCells()),
                              w_wing::eachEndSeesAWing(each),
                              (each.wingCells() & position.cellsOfSize(2)).size());
        });
    }

    bool resembles(const Position& position, const Figure& figure) const override
    {
        return w_wing::resembles(position, figure);
    }

    Roles rolesOf(const Position& /*position*/, const Figure& figure) const override
    {
        return pivotAndWings(figure, {Role::Look::Pivot, say(Tr::tr("link"))});
    }

    Figure figureOf(const Position& position, const Deduction& wing) const override
    {
        Figure figure = Pattern::figureOf(position, wing);
        const std::vector<Candidate> places =
            position.candidatesIn(wing.pivot, position.candidates(wing.wings) - wing.digits).list();
        figure.chain.assign(places.begin(), places.end());
        return figure;
    }

    std::vector<Figure> fakes(const Position& position, const Deduction& /*wing*/, Judgement broken,
                              Random& /*random*/) const override
    {
        return w_wing::fakes(position, broken);
    }

    SearchMethod searchMethod() const override
    {
        return {
            Starts::ofSize(2), Prose("{wing}"),
            say(Tr::tr(
                "Twins first, then a link. Try each two-candidate cell, and look for its twin."))};
    }

    CellSet startsOf(const Position& /*position*/, const Deduction& wing) const override
    {
        return wing.wings;
    }

    Leads leads(const Position& position, const std::vector<Cell>& path) const override
    {
        return w_wing::leads(position, path);
    }

    Prose lookFor() const override
    {
        return say(Tr::tr("In a W-Wing, two {wings} have the same two candidates, and do not see "
                          "each other. Some row, column or box has only two places for one of "
                          "those digits, and each place sees a different {wing}."));
    }

    Prose landingName(const Argument& /*argument*/) const override
    {
        return say(Tr::tr("both {wings}"));
    }

    Prose askForWings(const Argument& argument) const override
    {
        const auto [house, digit] = linkOf(argument);
        return say(Tr::tr("%1 are the link: the only two places for **%2 in %3**."),
                   argument.deduction().pivot, digit, house)
            .addParagraph(
                say(Tr::tr("Pick the two {wings}: cells with the same two candidates, one of "
                           "them %1. Each end of the link must see a different {wing}, and "
                           "the pattern must strike something."),
                    digit));
    }

    Stages opening(const Argument& argument) const override
    {
        return w_wing::opening(argument, say(Tr::tr("These two cells are the **link**.")),
                               Tr::tr("%1 have the same two candidates, %2. They are the "
                                      "**{wings}**, and each end of the link sees one of them."));
    }

    std::optional<Objection> objectionTo(const Argument& argument, Candidate wrong) const override
    {
        const Deduction& wing = argument.deduction();
        const Digit z = argument.digit();
        const Digit linkDigit = linkOf(argument).digit;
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
};

} // namespace

Stages w_wing::opening(const Argument& argument, const Prose& onLink, const QString& onWings)
{
    const CellSet wings = argument.deduction().wings;
    Stage link = argument.splitStage(say(Tr::tr("Start at the link")));
    link.text.add(onLink);

    Stage pair{.kind = Stage::Kind::Wings,
               .title = say(Tr::tr("Find the matching {wings}")),
               .text = say(onWings, wings, argument.position().candidates(wings)),
               .scene = argument.sceneOfSplit(),
               .teaser = say(Tr::tr("the {wings}"))};
    Prose sight;
    for (int index = 0; index < argument.caseCount(); ++index) {
        const CaseStory& story = argument.story(index);
        const CellSet places = story.suppositions().cells();
        const Cell seen = argument.landing(index).cells().first();
        const House shared = sharedHouse(places | seen).value();
        sight.addLine(
            say(Tr::tr("%1 (sees|see) %2 in %3.", nullptr, places.size()), places, seen, shared));
        pair.scene.regions.push_back({shared.cells(), story.tone()});
        pair.scene.ring({{seen, story.supposed().digit}}, story.tone());
    }
    pair.text.addParagraph(sight);
    return {link, pair};
}

const Pattern& wWingPattern()
{
    static const WWingPattern pattern;
    return pattern;
}

} // namespace wings
