#include "tutor/patterns/argument.h"

#include "text/tr.h"
#include "tutor/explain/arms.h"
#include "tutor/explain/chain_scene.h"
#include "tutor/patterns/basic_stage.h"

namespace wings {
namespace {

Prose askInvitation(const Argument& argument)
{
    const CandidateSet& strikes = argument.deduction().strikes;
    return say(Tr::tr("Click any %1 on the board to ask why it is struck, or why not."),
               oneOf(strikes.empty() ? argument.deduction().digits : strikes.digits()));
}

/// Every case, and for a chain also the usual drawing of it, to switch to.
Scene sceneOfAllViews(const Argument& argument, const CandidateSet& strikes)
{
    Scene scene = argument.sceneOfAllCases(strikes);
    if (const Chain& nodes = argument.deduction().chain; !nodes.empty()) {
        Scene chain{.position = scene.position};
        drawChain(chain, nodes, argument.deduction().isRing());
        chain.strike(strikes);
        scene.chainView = {.emphases = chain.emphases, .links = chain.links};
        // In a ring it is each join that strikes, and the words speak of their dashed lines.
        if (argument.deduction().isRing()) {
            scene.emphases.clear();
            scene.strike(strikes);
            scene.links = chain.links;
            std::erase_if(scene.links,
                          [](const Link& line) { return line.kind != Link::Kind::NotBoth; });
        }
    }
    return scene;
}

Fork struckFork(const Argument& argument)
{
    const CandidateSet& strikes = argument.deduction().strikes;
    Fork fork = argument.fork(argument.caseCount());
    fork.conclusionTone = strikes.empty() ? Tone::Plain : Tone::Strike;
    if (strikes.empty()) {
        fork.conclusion = say(Tr::tr("Nothing to strike"));
    } else if (strikes.digits().size() > 1) {
        fork.conclusion = say(Tr::tr("Strike %1"), strikes);
    } else {
        fork.conclusion = say(Tr::tr("%1 (loses its|lose their) %2", nullptr, strikes.size()),
                              strikes.cells(), strikes.digits());
    }
    return fork;
}

} // namespace

Argument::Argument(const Position& position, Deduction deduction)
    : ProofStory(position, prove(position, deduction)), m_deduction(std::move(deduction))
{
    Framing framing = narrator().framing(*this);
    framing.numbersCells = !hasOwnName(m_deduction);
    setFraming(framing);
    // The arms follow from where the cases land, which the framing decides.
    framing.arms = armsOf(*this, m_deduction);
    setFraming(std::move(framing));
}

void showZone(Scene& scene, const Argument& argument)
{
    scene.zoneCaption = argument.closing().zoneName;
    scene.zone = scene.zoneCaption.isEmpty() ? CellSet() : argument.deduction().zone;
}

Stage eitherStage(const Argument& argument)
{
    const bool hasTwoCases = argument.caseCount() == 2;
    Stage stage{.kind = Stage::Kind::Either,
                .title = say(hasTwoCases ? Tr::tr("Either way") : Tr::tr("In every case")),
                .text = argument.closing().either,
                .scene = sceneOfAllViews(argument, {}),
                .fork = argument.fork(argument.caseCount()),
                .teaser = say(hasTwoCases ? Tr::tr("both at once") : Tr::tr("all at once")),
                .invitation = say(Tr::tr("Point at any cell to light up what it sees."))};
    stage.fork.conclusion = argument.conclusion();

    if (!argument.hasKillZone()) {
        return stage;
    }
    // More than two reaches cannot be told apart, so then only their overlap is shown.
    const CellSet landings = argument.landingCells();
    if (landings.size() > 2) {
        stage.scene.regions.push_back(
            {commonPeers(landings), Tone::Plain, say(Tr::tr("Sees %1"), argument.landingName())});
        return stage;
    }
    CellSet unshaded = landings;
    for (int index = 0; index < argument.caseCount() && !unshaded.empty(); ++index) {
        const CellSet own = argument.landing(index).cells() & unshaded;
        const Cell cell = (own.empty() ? unshaded : own).first();
        stage.scene.showSight(cell, argument.story(index).tone());
        unshaded.erase(cell);
    }
    return stage;
}

Stage strikeStage(const Argument& argument)
{
    const CandidateSet& strikes = argument.deduction().strikes;
    Stage stage{.kind = Stage::Kind::Strike,
                .text = argument.closing().strike,
                .scene = sceneOfAllViews(argument, strikes),
                .fork = struckFork(argument),
                .teaser = say(Tr::tr("the strike")),
                .invitation = askInvitation(argument)};
    if (strikes.empty()) {
        stage.title = say(Tr::tr("Nothing to strike"));
        stage.text.addParagraph(argument.hasKillZone()
                                    ? say(Tr::tr("Here no such cell has the candidate %1."),
                                          oneOf(argument.deduction().digits))
                                    : say(Tr::tr("Here that leaves nothing to strike.")));
    } else {
        stage.title = say(Tr::tr("Strike the %1"), strikes.digits());
        stage.text.addParagraph(say(Tr::tr("Strike **%1**."), strikes));
    }
    showZone(stage.scene, argument);

    return stage;
}

Stage resultStage(const Argument& argument)
{
    const CandidateSet& strikes = argument.deduction().strikes;
    Stage stage{.kind = Stage::Kind::Result,
                .scene = argument.sceneOfShape(),
                .fork = struckFork(argument),
                .teaser = say(Tr::tr("what follows"))};
    stage.scene.position.strike(strikes);
    showZone(stage.scene, argument);
    stage.text = say(Tr::tr("With %1 gone, look again."), strikes);

    const std::vector<Deduction> singles = singlesOpenedBy(strikes, argument.position());
    if (singles.empty()) {
        stage.title = say(Tr::tr("Nothing is placed yet"));
        stage.text.add(
            say(Tr::tr("The strike does not bring any cell down to one candidate, or any "
                       "digit down to one place. That is common: fewer "
                       "candidates still bring the next step closer.")));
        return stage;
    }
    const Stage placing = basicStage(stage.scene.position, singles.front());
    const auto [cell, digit] = *singles.front().placement;
    stage.title = say(Tr::tr("Now %1 is %2"), cell, digit);
    stage.text.add(placing.text);
    stage.scene.ring({Candidate{cell, digit}});
    stage.scene.regions = placing.scene.regions;
    return stage;
}

} // namespace wings
