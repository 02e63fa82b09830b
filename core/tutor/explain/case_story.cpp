#include "tutor/explain/case_story.h"

#include "proof/checker.h"
#include "techniques/arguments.h"
#include "text/tr.h"
#include "tutor/explain/case_steps.h"

#include <algorithm>
#include <cassert>

namespace wings {
namespace {

constexpr int stepsPerStage = 2;
/// A step that has more than this gets a stage to itself.
constexpr int inferencesPerStage = 5;
/// A longer list would push the fork out of the panel.
constexpr std::size_t mostForkLines = 4;

void addLossLines(std::vector<Fork::Line>& lines, const Losses& losses)
{
    const CandidateSet lost = losses.candidates();
    lines.push_back({say(Tr::tr("%1 (loses its|lose their) %2", nullptr, lost.cells().size()),
                         lost.cells(), lost.digits())});
    if (const auto* seen = std::get_if<SeesTrue>(&losses.inferences.front().reason);
        seen && lost.size() == 1) {
        lines.push_back({say(Tr::tr("(both in %1)"), seen->house), Fork::Line::Weight::Note});
    }
}

/// A disc says that this very candidate is true, so one of several gets only a ring.
void markTrue(Scene& scene, const CandidateSet& options, Tone tone, int beat)
{
    for (const Candidate option : options.list()) {
        scene.emphases.push_back(
            {option, options.size() == 1 ? Emphasis::Style::True : Emphasis::Style::Ringed, tone,
             beat});
    }
}

void playLosses(Scene& scene, const Losses& losses, Tone tone, int beat)
{
    for (const Inference& loss : losses.inferences) {
        const Candidate lost = loss.candidate;
        scene.emphases.push_back({lost, Emphasis::Style::Lost, tone, beat});
        if (losses.cause && losses.cause->digit == lost.digit) {
            scene.arrows.push_back({losses.cause->nearest(lost.cell), lost, tone, beat});
        }
    }
}

/// One arrow leads from the last place lost to what is left; more would only cross each other.
void playOutcome(Scene& scene, const CaseStep& step, Tone tone, int beat)
{
    const auto* byHouse = std::get_if<HouseSplit>(&*step.split);
    if (step.isContradiction()) {
        scene.regions.push_back(
            {byHouse ? byHouse->house.cells() : CellSet{std::get<CellSplit>(*step.split).cell},
             Tone::Strike, lackIn(*step.split)});
        return;
    }
    if (byHouse && !step.losses.empty()) {
        const Candidate lost = step.losses.back().inferences.back().candidate;
        if (lost.digit == byHouse->digit && byHouse->house.cells().contains(lost.cell)) {
            scene.arrows.push_back({lost, step.outcome->nearest(lost.cell), tone, beat});
        }
    }
    markTrue(scene, step.outcome->candidates(), tone, beat);
}

} // namespace

CaseStory::CaseStory(Candidate supposed, std::span<const Inference> inferences, Tone tone)
    : m_supposed{supposed}, m_tone(tone), m_steps(stepsOf(inferences))
{
}

CaseStory::CaseStory(const Position& position, const Proof& proof, int index)
    : m_supposed(proof.cases.at(index).suppositions()),
      m_tone(toneOfCase(index)),
      m_steps(stepsOf(position, proof, proof.cases[index])),
      m_isLong(stepCount() > stepsPerStage)
{
}

int CaseStory::endOfStage(int first) const
{
    int end = std::min(first + 1, stepCount());
    for (int size = end > first ? m_steps[first].size() : 0;
         end < std::min(first + stepsPerStage, stepCount()); ++end) {
        size += m_steps[end].size();
        if (m_isLong && size > inferencesPerStage) {
            break;
        }
    }
    return end;
}

std::vector<Candidate> CaseStory::truths() const
{
    std::vector<Candidate> truths =
        m_supposed.size() == 1 ? m_supposed.list() : std::vector<Candidate>();
    for (const CaseStep& step : m_steps) {
        if (step.outcome && !step.outcome->isGroup()) {
            truths.push_back(step.outcome->first());
        }
    }
    return truths;
}

CandidateSet CaseStory::losses() const
{
    CandidateSet lost;
    for (const CaseStep& step : m_steps) {
        for (const Losses& losses : step.losses) {
            lost = lost | losses.candidates();
        }
    }
    return lost;
}

CandidateSet CaseStory::outcome() const
{
    CandidateSet last = m_supposed;
    for (const CaseStep& step : m_steps) {
        last = step.outcome ? step.outcome->candidates() : last;
    }
    return last;
}

std::optional<Split> CaseStory::contradiction() const
{
    return !m_steps.empty() && m_steps.back().isContradiction() ? m_steps.back().split
                                                                : std::nullopt;
}

CaseStory CaseStory::upTo(int end) const
{
    assert(end >= 0 && end <= stepCount());
    CaseStory start = *this;
    start.m_steps.resize(end);
    return start;
}

Prose CaseStory::text(int first) const
{
    Prose text = first == 0 ? say(Tr::tr("Suppose **%1**."), statementOf(m_supposed)) : Prose();
    for (int index = first; index < stepCount(); ++index) {
        const Prose step = stepText(m_steps, index, m_isLong);
        if (m_isLong) {
            text.addParagraph(
                Prose(Tr::tr("**%1.**", "the number of a step").arg(index + 1)).add(step));
        } else {
            text = index == 0 ? text.add(step) : text.addParagraph(step);
        }
    }
    return text;
}

Prose CaseStory::briefText() const
{
    if (std::ranges::count_if(m_steps,
                              [](const CaseStep& step) { return step.split.has_value(); }) < 2) {
        return text();
    }
    return say(Tr::tr("Suppose **%1**. Then, step by step, **%2**."), statementOf(m_supposed),
               contradiction() ? lackIn(*contradiction()) : statementOf(outcome()));
}

void CaseStory::play(Scene& scene, int first) const
{
    int beat = 0;
    const auto nextBeat = [&](int step) { return step >= first ? ++beat : 0; };
    markTrue(scene, m_supposed, m_tone, nextBeat(0));
    for (int index = 0; index < stepCount(); ++index) {
        const CaseStep& step = m_steps[index];
        const int lossBeat = nextBeat(index);
        for (const Losses& losses : step.losses) {
            playLosses(scene, losses, m_tone, lossBeat);
        }
        if (step.split) {
            playOutcome(scene, step, m_tone, step.outcome ? nextBeat(index) : 0);
        }
    }
}

void CaseStory::playNumbered(Scene& scene, int first) const
{
    play(scene, first);
    CandidateSet inPlay = first == 0 ? m_supposed : CandidateSet();
    for (const CaseStep& step : std::span(m_steps).subspan(first)) {
        for (const Losses& losses : step.losses) {
            inPlay = inPlay | losses.candidates() |
                     (losses.cause ? losses.cause->candidates() : CandidateSet());
        }
        inPlay = inPlay | (step.split ? optionsOf(scene.position, *step.split) : CandidateSet());
    }
    for (Emphasis& each : scene.emphases) {
        each.recedes = each.tone == m_tone && !inPlay.contains(each.candidate);
    }
    std::erase_if(scene.arrows, [](const Arrow& arrow) { return arrow.beat == 0; });
    // A cell that comes up twice gets the number of its later step.
    for (const Candidate each : m_supposed.list()) {
        scene.roles[each.cell] = {Role::Look::Pivot, say(Tr::tr("start")), 0,
                                  !inPlay.contains(each)};
    }
    for (int index = 0; index < stepCount(); ++index) {
        const std::optional<ChainNode>& outcome = m_steps[index].outcome;
        for (const Cell cell : outcome ? outcome->cells : CellSet()) {
            scene.roles[cell] = {Role::Look::Pivot, say(Tr::tr("step")), index + 1,
                                 !inPlay.contains({cell, outcome->digit})};
        }
    }
}

std::vector<Fork::Line> CaseStory::lines() const
{
    using enum Fork::Line::Weight;
    // A chain's losses would swamp the diagram, so it lists only what each step makes true.
    const bool isBrief = std::ranges::count_if(m_steps, [](const CaseStep& step) {
                             return step.split.has_value();
                         }) > 1;
    std::vector<Fork::Line> lines;
    for (const CaseStep& step : m_steps) {
        for (const Losses& losses : step.losses) {
            if (!isBrief || !step.split) {
                addLossLines(lines, losses);
            }
        }
        if (step.outcome) {
            lines.push_back({say(Tr::tr("so %1"), statementOf(step.outcome->candidates())),
                             &step == &m_steps.back() ? Strong : Normal});
        } else if (step.split) {
            lines.push_back({say(Tr::tr("impossible")), Strong});
        }
    }
    if (isBrief && lines.size() > mostForkLines) {
        const auto skipped = static_cast<int>(lines.size() - 2);
        lines.erase(lines.begin() + 1, lines.begin() + skipped);
        lines.front() = {Prose(Tr::tr("after %n step(s)", nullptr, skipped)), Note};
    }
    return lines;
}

Stage CaseStory::stage(Scene scene, const Prose& ending) const
{
    scene.dimsRest = true;
    play(scene);
    return {.kind = Stage::Kind::Case,
            .title = say(Tr::tr("If %1"), statementOf(m_supposed)),
            .text = (stepCount() > stepsPerStage ? briefText() : text()).addParagraph(ending),
            .scene = std::move(scene),
            .teaser = say(Tr::tr("try %1"), supposed().digit),
            .supposed = supposed()};
}

std::vector<Inference> directEffects(const Position& position, Candidate supposed, CellSet cells)
{
    const CellSet losers = cells & peers(supposed.cell) & position.cellsWith(supposed.digit);
    const CellSet forced = losers & position.cellsOfSize(2);
    std::vector<Inference> effects;
    for (const Cell cell : forced) {
        effects.push_back(techniques::excluded({cell, supposed.digit}, supposed));
        effects.push_back(
            {{cell, (position.candidates(cell) - supposed.digit).first()}, LastInCell{}});
    }
    for (const Cell cell : losers - forced) {
        effects.push_back(techniques::excluded({cell, supposed.digit}, supposed));
    }
    return effects;
}

Prose valuesText(std::span<const Candidate> values)
{
    QStringList clauses;
    for (const auto [cell, digit] : values) {
        clauses << say(Tr::tr("%1 is %2"), cell, digit).markup();
    }
    return allOf(clauses);
}

} // namespace wings
