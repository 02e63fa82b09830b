#include "tutor/explain/proof_story.h"

#include "proof/checker.h"
#include "text/tr.h"

#include <algorithm>
#include <cassert>

namespace wings {
namespace {

constexpr int stepsPerStage = 2;
/// Arrows to more targets than this would hide the board.
constexpr std::size_t mostTargetsPointedAt = 2;

std::span<const Inference> beforeStrikes(const Case& each, const CandidateSet& strikes)
{
    std::span<const Inference> told = each.inferences;
    while (!told.empty() && !told.back().makesTrue() && strikes.contains(told.back().candidate)) {
        told = told.first(told.size() - 1);
    }
    return told;
}

Prose caseTeaser(int index, int count)
{
    if (index == 0) {
        return say(Tr::tr("the first case"));
    }
    return say(count == 2 ? Tr::tr("the other case") : Tr::tr("the next case"));
}

} // namespace

ProofStory::ProofStory(const Position& position, Proof proof)
    : m_position(position), m_proof(std::move(proof))
{
    assert(check(m_position, m_proof) == ProofCheck::Sound);
    for (const Case& each : m_proof.cases) {
        m_stories.emplace_back(each.supposed, beforeStrikes(each, m_proof.strikes),
                               toneOfCase(caseCount()));
    }
}

const DigitsUsedUp* ProofStory::countIn(int index) const
{
    const std::vector<Inference>& inferences = m_proof.cases.at(index).inferences;
    return inferences.empty() ? nullptr : std::get_if<DigitsUsedUp>(&inferences.back().reason);
}

bool ProofStory::isComplete() const
{
    return !m_proof.strikes.empty() || std::ranges::all_of(m_proof.cases, [](const Case& each) {
        return each.inferences.empty() || each.inferences.back().makesTrue();
    });
}

CandidateSet ProofStory::landing(int index) const
{
    const DigitsUsedUp* count = countIn(index);
    return count ? m_position.candidatesIn(count->cells, m_proof.strikes.digits()) -
                       story(index).losses()
                 : CandidateSet{story(index).truths().back()};
}

CellSet ProofStory::landingCells() const
{
    CellSet cells;
    for (int index = 0; index < caseCount(); ++index) {
        cells |= landing(index).cells();
        for (const Inference& inference : m_proof.cases[index].inferences) {
            if (inference.cause() && m_proof.strikes.contains(inference.candidate) &&
                !story(index).losses().contains(inference.candidate)) {
                cells.insert(inference.cause()->cell);
            }
        }
    }
    return cells;
}

CandidateSet ProofStory::suppositions() const
{
    return optionsOf(m_position, m_proof.split);
}

Scene ProofStory::scene() const
{
    Scene scene{.position = m_position, .roles = m_roles, .dimsRest = true};
    if (const auto* byHouse = std::get_if<HouseSplit>(&m_proof.split);
        byHouse && caseCount() == 2) {
        scene.links = {{story(0).supposed(), story(1).supposed(),
                        say(Tr::tr("The %1 of %2"), byHouse->digit, byHouse->house)}};
    }
    return scene;
}

Scene ProofStory::sceneOfAllCases(const CandidateSet& strikes) const
{
    Scene all = scene();
    all.links.clear();
    std::vector<Candidate> targets = strikes.list();
    targets.resize(std::min(targets.size(), mostTargetsPointedAt));
    for (int index = 0; index < caseCount(); ++index) {
        const CaseStory& told = story(index);
        const auto [cell, digit] = told.supposed();
        Scene one{.position = m_position};
        told.play(one);
        if (countIn(index) != nullptr) {
            one.ring(landing(index), told.tone());
        }
        all.ring(landing(index), told.tone());

        const int beat = one.lastBeat() + 1;
        for (const Candidate strike : strikes.list()) {
            one.emphases.push_back({strike, Emphasis::Style::Lost, told.tone(), beat});
        }
        for (const Candidate target : targets) {
            const Inference& loss =
                *std::ranges::find(m_proof.cases[index].inferences, target, &Inference::candidate);
            for (const Candidate cause :
                 loss.cause() ? std::vector{*loss.cause()} : landing(index).list()) {
                all.ring({cause}, told.tone());
                if (cause.cell != target.cell) {
                    one.arrows.push_back({cause, target, told.tone(), beat});
                    all.arrows.push_back({cause, target, told.tone()});
                }
            }
        }
        const bool byHouse = std::holds_alternative<HouseSplit>(m_proof.split);
        all.cases.push_back({byHouse ? say(Tr::tr("If in %1"), cell) : say(Tr::tr("If %1"), digit),
                             say(Tr::tr("if %1 is %2"), cell, digit), one.emphases, one.arrows});
    }
    if (caseCount() == 2 && isComplete() && landing(0).size() + landing(1).size() == 2 &&
        landing(0).cells() != landing(1).cells()) {
        all.links = {
            {landing(0).list().front(), landing(1).list().front(), say(Tr::tr("At least one"))}};
    }
    all.strike(strikes);
    return all;
}

Scene ProofStory::sceneOfSplit() const
{
    Scene split = scene();
    for (const CaseStory& each : m_stories) {
        split.ring({each.supposed()}, each.tone());
    }
    return split;
}

Fork ProofStory::fork(int casesShown) const
{
    Fork fork = openFork(m_position, m_proof.split, m_stories);
    for (int index = 0; index < casesShown; ++index) {
        std::vector<Fork::Line>& lines = fork.branches.at(index).lines = story(index).lines();
        if (countIn(index) != nullptr || lines.empty()) {
            const CandidateSet lands = landing(index);
            lines.push_back({say(lines.empty() ? Tr::tr("%1 is %2") : Tr::tr("so %1 is %2"),
                                 oneOf(lands.cells()), lands.digits()),
                             Fork::Line::Weight::Strong});
        }
    }
    return fork;
}

Stage ProofStory::splitStage(const Prose& title) const
{
    const CandidateSet options = suppositions();
    Stage stage{
        .kind = Stage::Kind::Pivot, .title = title, .scene = sceneOfSplit(), .fork = fork(0)};
    std::erase_if(stage.scene.roles,
                  [&](const auto& role) { return !options.cells().contains(role.first); });
    if (const auto* byHouse = std::get_if<HouseSplit>(&m_proof.split)) {
        stage.text = say(Tr::tr("%1 has only %2 place(s) for its %3, so it must be in **%4**.",
                                nullptr, caseCount()),
                         byHouse->house, caseCount(), byHouse->digit, oneOf(options.cells()));
        stage.scene.regions.push_back({byHouse->house.cells()});
    } else {
        stage.text = say(Tr::tr("%1 has only %2 [candidate(s)](candidate), so it must be **%3**.",
                                nullptr, caseCount()),
                         options.cells(), caseCount(), oneOf(options.digits()));
    }
    if (caseCount() > 1) {
        stage.text.addParagraph(say(Tr::tr("We cannot tell which, so we will try each in turn.")));
    }
    return stage;
}

Prose ProofStory::endingText(int index) const
{
    const CandidateSet lands = landing(index);
    if (const DigitsUsedUp* count = countIn(index)) {
        const DigitSet left =
            (m_position.candidatesIn(count->cells) - story(index).losses()).digits();
        const DigitSet others = left - lands.digits();
        return say(
            Tr::tr(
                "Now %1 cells must be filled from %2. (The|Each of) %3 can be used only once, so "
                "one cell has to take the %4: **%5 is %4**.",
                nullptr, others.size()),
            count->cells.size(), left, others, lands.digits(), oneOf(lands.cells()));
    }
    return story(index).stepCount() > 0
               ? Prose()
               : say(Tr::tr("There is nothing to follow: in this case the %1 lands right here."),
                     lands.digits());
}

Stage ProofStory::partOfCase(int index, int first, int end) const
{
    const CaseStory told = story(index).upTo(end);
    const Candidate supposed = told.supposed();
    const bool isLast = end == story(index).stepCount();
    Stage stage{.kind = Stage::Kind::Case,
                .title = say(first == 0 ? Tr::tr("If %1 is %2") : Tr::tr("If %1 is %2, continued"),
                             supposed.cell, supposed.digit),
                .text = told.text(first).addParagraph(isLast ? endingText(index) : Prose()),
                .scene = scene(),
                .fork = fork(isLast ? index + 1 : index),
                .teaser =
                    first == 0 ? caseTeaser(index, caseCount()) : say(Tr::tr("along the chain")),
                .supposed = first == 0 ? std::optional(supposed) : std::nullopt};
    stage.scene.links.clear();
    told.play(stage.scene, first);
    if (!isLast) {
        stage.fork.branches[index].lines = told.lines();
    } else if (countIn(index) != nullptr) {
        stage.scene.ring(landing(index), told.tone());
    }
    return stage;
}

Stages ProofStory::caseStages() const
{
    Stages stages;
    for (int index = 0; index < caseCount(); ++index) {
        const int steps = story(index).stepCount();
        for (int first = 0; first == 0 || first < steps; first += stepsPerStage) {
            stages.push_back(partOfCase(index, first, std::min(first + stepsPerStage, steps)));
        }
    }
    return stages;
}

Stage ProofStory::whyStruckStage(Candidate strike) const
{
    assert(m_proof.strikes.contains(strike));
    Stage stage{.kind = Stage::Kind::Strike,
                .title = say(Tr::tr("Why the %1 goes"), strike),
                .scene = sceneOfAllCases({strike}),
                .teaser = say(Tr::tr("the strike"))};
    for (int index = 0; index < caseCount(); ++index) {
        const Case& each = m_proof.cases[index];
        const Inference& loss = *std::ranges::find(each.inferences, strike, &Inference::candidate);
        const CandidateSet causes = loss.cause() ? CandidateSet{*loss.cause()} : landing(index);
        const Prose condition = say(Tr::tr("If %1 is %2"), each.supposed.cell, each.supposed.digit);
        if (const auto* seen = std::get_if<SeesTrue>(&loss.reason)) {
            stage.text.addParagraph(say(Tr::tr("%1, the %2 of %3 is in %4."), condition,
                                        strike.digit, seen->house, seen->cause.cell));
        } else {
            stage.text.addParagraph(say(Tr::tr("%1, then %2 is %3."), condition,
                                        oneOf(causes.cells()), causes.digits()));
            stage.text.add(loss.cause() ? Prose() : say(Tr::tr("%1 sees it there."), strike.cell));
        }
    }
    stage.text.addParagraph(
        say(Tr::tr("So in every case, **%1 is not %2**."), strike.cell, strike.digit));

    return stage;
}

Fork openFork(const Position& position, const Split& split, std::span<const CaseStory> stories)
{
    const CandidateSet supposed = optionsOf(position, split);
    const auto* byHouse = std::get_if<HouseSplit>(&split);
    Fork fork;
    fork.split = byHouse ? say(Tr::tr("The %1 of %2 is in %3"), byHouse->digit, byHouse->house,
                               oneOf(supposed.cells()))
                         : say(Tr::tr("%1 is %2"), supposed.cells(), oneOf(supposed.digits()));
    for (const CaseStory& story : stories) {
        const auto [cell, digit] = story.supposed();
        fork.branches.push_back({.supposed = story.supposed(),
                                 .tone = story.tone(),
                                 .heading = byHouse ? say(Tr::tr("If it is in %1"), cell)
                                                    : say(Tr::tr("If it is %1"), digit)});
    }
    return fork;
}

} // namespace wings
