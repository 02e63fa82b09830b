#include "tutor/argument/fate.h"

#include "text/tr.h"
#include "tutor/argument/closing_stages.h"

#include <algorithm>

namespace wings {
namespace {

bool isTrueIn(const CaseStory& story, Candidate candidate)
{
    const std::vector<Candidate> truths = story.truths();
    return std::ranges::find(truths, candidate) != truths.end();
}

/// A case that makes the candidate true, or failing that, one that does not rule it out.
std::optional<int> sparingCase(const Argument& argument, Candidate candidate)
{
    std::optional<int> sparing;
    for (int index = 0; index < argument.caseCount(); ++index) {
        const CaseStory& story = argument.story(index);
        if (isTrueIn(story, candidate)) {
            return index;
        }
        const CellSet landing = argument.landing(index).cellsWith(candidate.digit);
        const bool seesLanding = !landing.empty() && peers(candidate.cell).containsAll(landing);
        if (!sparing && !story.rulesOut(candidate) && !seesLanding) {
            sparing = index;
        }
    }
    return sparing;
}

Prose sparingText(const Argument& argument, int index, Candidate candidate)
{
    const auto [cell, digit] = candidate;
    if (isTrueIn(argument.story(index), candidate)) {
        return say(Tr::tr("So in this case the %1 is the true digit. It must stay."), candidate);
    }
    const CellSet landing = argument.landing(index).cellsWith(digit);
    if (landing.contains(cell)) {
        return say(Tr::tr("So in this case %1 could be the one that is %2."), cell, digit);
    }
    if (const CellSet unseen = landing - peers(cell); !unseen.empty()) {
        return say(Tr::tr("%1 does not see %2, so in this case it could still be %3."), cell,
                   oneOf(unseen), digit);
    }
    return say(Tr::tr("Nothing in this case touches the %1. A strike needs every case."),
               candidate);
}

/// A long chain is cut to its outcome, since the point here is where it ends.
Prose briefCaseText(const Argument& argument, int index)
{
    const CaseStory& story = argument.story(index);
    return story.linkCount() <= 1 ? argument.caseText(index) : story.outcomeText();
}

const Reason& reasonAgainst(const Case& each, Candidate strike)
{
    return std::ranges::find(each.inferences, strike, &Inference::candidate)->reason;
}

} // namespace

Objection objectionTo(const Argument& argument, Candidate candidate)
{
    const auto [cell, digit] = candidate;
    const Deduction& wing = argument.deduction();
    if (!argument.position().has(candidate)) {
        return {Judgement::NotACandidate,
                say(Tr::tr("%1 has no candidate %2, so there is nothing to strike."), cell, digit)};
    }
    if (const auto own = argument.teacher().objectionTo(argument, candidate)) {
        return *own;
    }
    if (wing.cells.contains(cell) && !wing.zone.contains(cell)) {
        return {Judgement::PatternCell,
                say(Tr::tr("%1 is part of the pattern, and the pattern's own cells keep their "
                           "candidates. We never learn which case is true."),
                    cell)};
    }
    const Prose landings = argument.teacher().landingName(argument);
    if (!wing.digits.contains(digit)) {
        return {Judgement::WrongDigit,
                say(Tr::tr("The cases agree on %1, not on %2. Only %1 can be struck."), wing.digits,
                    digit)};
    }
    return {Judgement::OutsideKillZone,
            say(Tr::tr("%1 does not see %2. To lose its %3, a cell must see %4."), cell,
                oneOf(argument.landingCells() - peers(cell)), digit, landings)};
}

Stage survivalStage(const Argument& argument, Candidate candidate)
{
    Stage stage{.kind = Stage::Kind::Case,
                .title = say(Tr::tr("The case in which it survives")),
                .scene = argument.scene(),
                .teaser = say(Tr::tr("see it survive"))};
    stage.scene.roles.try_emplace(candidate.cell, Role{Role::Look::Picked, say(Tr::tr("stays"))});
    stage.scene.ring({candidate});
    const std::optional<int> index = sparingCase(argument, candidate);
    if (!index) {
        stage.title = say(Tr::tr("Not this pattern's strike"));
        stage.text = say(Tr::tr("Each case happens to touch the %1 on its way, so another, shorter "
                                "argument may strike it. This one does not."),
                         candidate);
        return stage;
    }
    const CaseStory& story = argument.story(*index);
    story.play(stage.scene);
    const CellSet landing = argument.landing(*index).cellsWith(candidate.digit);
    if (const CellSet unseen = landing - peers(candidate.cell) - candidate.cell; !unseen.empty()) {
        const Cell holder = unseen.first();
        stage.scene.showSight(holder, story.tone());
    }
    stage.text =
        briefCaseText(argument, *index).addParagraph(sparingText(argument, *index, candidate));
    return stage;
}

Stage whyStruckStage(const Argument& argument, Candidate strike)
{
    Stage stage{.kind = Stage::Kind::Strike,
                .title = say(Tr::tr("Why the %1 goes"), strike),
                .scene = argument.scene()};
    showZone(stage.scene, argument);
    for (int index = 0; index < argument.caseCount(); ++index) {
        const Case& each = argument.proof().cases[index];
        const Tone tone = argument.story(index).tone();
        const Reason& reason = reasonAgainst(each, strike);
        stage.scene.emphases.push_back({each.supposed, Emphasis::Style::True, tone});
        const Prose condition = say(Tr::tr("If %1 is %2"), each.supposed.cell, each.supposed.digit);
        if (const auto* seen = std::get_if<SeesTrue>(&reason)) {
            stage.scene.emphases.push_back({seen->cause, Emphasis::Style::True, tone});
            stage.scene.arrows.push_back({seen->cause, strike, tone});
            stage.text.addParagraph(say(Tr::tr("%1, the %2 of %3 is in %4."), condition,
                                        strike.digit, seen->house, seen->cause.cell));
        } else if (const auto* taken = std::get_if<CellTaken>(&reason)) {
            stage.scene.emphases.push_back({taken->cause, Emphasis::Style::True, tone});
            stage.text.addParagraph(
                say(Tr::tr("%1, then %2 is %3."), condition, strike.cell, taken->cause.digit));
        } else {
            stage.scene.ring(argument.landing(index), tone);
            stage.text.addParagraph(say(Tr::tr("%1, then %2 is %3, and %4 sees it."), condition,
                                        oneOf(argument.landing(index).cells()), strike.digit,
                                        strike.cell));
        }
    }
    stage.text.addParagraph(
        say(Tr::tr("So in no case can **%1 be %2**."), strike.cell, strike.digit));
    stage.scene.strike({strike});
    return stage;
}

} // namespace wings
