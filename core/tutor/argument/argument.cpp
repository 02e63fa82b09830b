#include "tutor/argument/argument.h"

#include "techniques/catalogue.h"
#include "text/tr.h"

#include <algorithm>

namespace wings {
namespace {

constexpr int linksPerStage = 2;

std::span<const Inference> beforeStrikes(const Case& each, const CandidateSet& strikes)
{
    std::span<const Inference> told = each.inferences;
    while (!told.empty() && !told.back().makesTrue() && strikes.contains(told.back().candidate)) {
        told = told.first(told.size() - 1);
    }
    return told;
}

CandidateSet suppositionsOf(std::span<const CaseStory> stories)
{
    CandidateSet supposed;
    for (const CaseStory& story : stories) {
        supposed.insert(story.supposed());
    }
    return supposed;
}

Prose caseTeaser(int index, int count)
{
    if (index == 0) {
        return say(Tr::tr("the first case"));
    }
    return say(count == 2 ? Tr::tr("the other case") : Tr::tr("the next case"));
}

} // namespace

Argument::Argument(const Position& position, Deduction deduction)
    : m_position(position),
      m_deduction(std::move(deduction)),
      m_proof(prove(m_position, m_deduction))
{
    for (const Case& each : m_proof.cases) {
        m_stories.emplace_back(each.supposed, beforeStrikes(each, m_proof.strikes),
                               toneOfCase(caseCount()));
    }
}

bool Argument::isSpread(int index) const
{
    return m_deduction.chain.empty() &&
           !m_deduction.digits.contains(story(index).truths().back().digit);
}

CandidateSet Argument::landing(int index) const
{
    if (isSpread(index)) {
        const CellSet rest = m_deduction.cells - story(index).supposed().cell;
        return {digit(), rest & m_position.cellsWith(digit())};
    }
    return {story(index).truths().back()};
}

CellSet Argument::landingCells() const
{
    if (!m_deduction.chain.empty()) {
        return {m_deduction.chain.front().cell, m_deduction.chain.back().cell};
    }
    CellSet cells;
    for (int index = 0; index < caseCount(); ++index) {
        cells |= landing(index).cells();
    }
    return cells;
}

CellSet Argument::splitCells() const
{
    return suppositionsOf(m_stories).cells();
}

Prose Argument::suppositions() const
{
    const CandidateSet supposed = suppositionsOf(m_stories);
    return say(Tr::tr("the %1 in %2"), oneOf(supposed.digits()), oneOf(supposed.cells()));
}

Scene Argument::scene() const
{
    return {.position = m_position, .roles = teacher().roles(*this), .dimsRest = true};
}

Scene Argument::sceneOfAllCases() const
{
    Scene all = scene();
    for (const CaseStory& each : m_stories) {
        each.draw(all);
    }
    // One case's loss can be another's truth, and the truth is what the argument rests on.
    std::ranges::stable_partition(
        all.emphases, [](const Emphasis& mark) { return mark.style != Emphasis::Style::True; });
    return all;
}

Scene Argument::sceneOfSplit() const
{
    Scene split = scene();
    for (const CaseStory& each : m_stories) {
        split.ring({each.supposed()}, each.tone());
    }
    return split;
}

std::vector<Fork::Line> Argument::caseLines(int index) const
{
    const CaseStory& told = story(index);
    std::vector<Fork::Line> lines = told.lines(told.linkCount());
    if (isSpread(index)) {
        lines.push_back({say(Tr::tr("so %1 is %2"), oneOf(landing(index).cells()), digit()),
                         Fork::Line::Weight::Strong});
    } else if (lines.empty()) {
        lines.push_back({say(Tr::tr("%1 is %2"), told.supposed().cell, told.supposed().digit),
                         Fork::Line::Weight::Strong});
    }
    return lines;
}

Fork Argument::fork(int casesShown) const
{
    Fork fork = openFork(m_proof.split, m_stories);
    for (int index = 0; index < casesShown; ++index) {
        fork.branches[index].lines = caseLines(index);
    }
    return fork;
}

Prose Argument::endingText(int index) const
{
    const Candidate supposed = story(index).supposed();
    if (isSpread(index)) {
        const CellSet rest = m_deduction.cells - supposed.cell;
        const DigitSet left = m_position.candidates(rest) - supposed.digit;
        return say(Tr::tr("Now %1 cells must be filled from %2. Neither %3 can be used twice, "
                          "so one cell has to take the %4: **%5 is %4**."),
                   rest.size(), left,
                   say(Tr::tr("%1 nor %2"), (left - digit()).first(), (left - digit()).last()),
                   digit(), oneOf(landing(index).cells()));
    }
    if (story(index).linkCount() == 0) {
        return say(Tr::tr("There is nothing to follow: in this case the %1 lands right here."),
                   supposed.digit);
    }
    return {};
}

Prose Argument::caseText(int index) const
{
    return story(index).text().addParagraph(endingText(index));
}

Stages Argument::caseStages(int index) const
{
    const CaseStory& told = story(index);
    const Candidate supposed = told.supposed();
    Stages stages;
    for (int first = 0; first == 0 || first < told.linkCount(); first += linksPerStage) {
        const int end = std::min(first + linksPerStage, told.linkCount());
        const bool isLast = end == told.linkCount();
        Stage stage{
            .kind = Stage::Kind::Case,
            .title = say(first == 0 ? Tr::tr("If %1 is %2") : Tr::tr("If %1 is %2, continued"),
                         supposed.cell, supposed.digit),
            .text = told.text(first, end),
            .scene = scene(),
            .fork = fork(isLast ? index + 1 : index),
            .teaser = first == 0 ? caseTeaser(index, caseCount()) : say(Tr::tr("along the chain")),
            .supposed = first == 0 ? std::optional(supposed) : std::nullopt};
        told.play(stage.scene, first, end);
        if (isLast) {
            stage.text.addParagraph(endingText(index));
        } else {
            stage.fork.branches[index].lines = told.lines(end);
        }
        if (isSpread(index)) {
            stage.scene.ring(landing(index), told.tone());
        }
        stages.push_back(std::move(stage));
    }
    return stages;
}

Fork openFork(const Split& split, std::span<const CaseStory> stories)
{
    const CandidateSet supposed = suppositionsOf(stories);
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
