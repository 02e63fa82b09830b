#include "tutor/explain/case_story.h"

#include "techniques/arguments.h"
#include "text/tr.h"

#include <algorithm>
#include <cassert>

namespace wings {
namespace {

using Losses = std::vector<Inference>;

CandidateSet lostIn(const Losses& losses)
{
    CandidateSet lost;
    for (const Inference& loss : losses) {
        lost.insert(loss.candidate);
    }
    return lost;
}

bool shareACause(const Inference& one, const Inference& other)
{
    return one.cause() && one.cause() == other.cause() &&
           one.reason.index() == other.reason.index();
}

Prose lossText(const Losses& losses)
{
    const CandidateSet lost = lostIn(losses);
    const auto [cell, digit] = losses.front().candidate;
    if (const auto* count = std::get_if<DigitsUsedUp>(&losses.front().reason)) {
        return say(Tr::tr("Then %1 loses its %2, because one of %3 must take it."), cell, digit,
                   count->cells);
    }
    const auto* seen = std::get_if<SeesTrue>(&losses.front().reason);
    if (!seen) {
        return say(Tr::tr("Then %1 is not %2."), cell, oneOf(lost.digits()));
    }
    return losses.size() > 1 ? say(Tr::tr("Then %1 lose their %2, because each of them sees %3."),
                                   lost.cells(), digit, seen->cause.cell)
                             : say(Tr::tr("Then %1 loses its %2, because it shares %3 with %4."),
                                   cell, digit, seen->house, seen->cause.cell);
}

/// `named` are the cells of the sentence before it.
Prose truthText(const Inference& truth, CellSet named)
{
    const auto [cell, digit] = truth.candidate;
    if (const auto* last = std::get_if<LastInHouse>(&truth.reason)) {
        return say(Tr::tr("That leaves one place for %2 in %3, so **%1 is %2**."), cell, digit,
                   last->house);
    }
    return say(named == CellSet{cell} ? Tr::tr("It has one candidate left, so **%1 is %2**.")
                                      : Tr::tr("%1 has one candidate left, so **it is %2**."),
               cell, digit);
}

void addLossLines(std::vector<Fork::Line>& lines, const Losses& losses)
{
    const CandidateSet lost = lostIn(losses);
    lines.push_back({say(Tr::tr("%1 (loses its|lose their) %2", nullptr, lost.cells().size()),
                         lost.cells(), lost.digits())});
    if (const auto* seen = std::get_if<SeesTrue>(&losses.front().reason);
        seen && losses.size() == 1) {
        lines.push_back({say(Tr::tr("(both in %1)"), seen->house), Fork::Line::Weight::Note});
    }
}

} // namespace

CaseStory::CaseStory(Candidate supposed, std::span<const Inference> inferences, Tone tone)
    : m_supposed(supposed), m_tone(tone)
{
    for (const Inference& inference : inferences) {
        if (m_steps.empty() || m_steps.back().truth) {
            m_steps.emplace_back();
        }
        Step& step = m_steps.back();
        if (inference.makesTrue()) {
            step.truth = inference;
        } else if (!step.losses.empty() && shareACause(step.losses.back().front(), inference)) {
            step.losses.back().push_back(inference);
        } else {
            step.losses.push_back({inference});
        }
    }
}

std::vector<Candidate> CaseStory::truths() const
{
    std::vector truths{m_supposed};
    for (const Step& step : m_steps) {
        if (step.truth) {
            truths.push_back(step.truth->candidate);
        }
    }
    return truths;
}

CandidateSet CaseStory::losses() const
{
    CandidateSet lost;
    for (const Step& step : m_steps) {
        for (const Losses& losses : step.losses) {
            lost = lost | lostIn(losses);
        }
    }
    return lost;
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
    Prose text = first == 0
                     ? say(Tr::tr("Suppose **%1 is %2**."), m_supposed.cell, m_supposed.digit)
                     : Prose();
    for (int index = first; index < stepCount(); ++index) {
        const auto& [losses, truth] = m_steps[index];
        Prose step;
        for (const Losses& each : losses) {
            step.add(lossText(each));
        }
        if (truth) {
            step.add(truthText(*truth, losses.empty() ? CellSet() : lostIn(losses.back()).cells()));
        }
        text = index == 0 ? text.add(step) : text.addParagraph(step);
    }
    return text;
}

Prose CaseStory::briefText() const
{
    const std::vector<Candidate> all = truths();
    return all.size() <= 2
               ? text()
               : say(Tr::tr("Suppose **%1 is %2**. Then, step by step, **%3 is %4**."),
                     m_supposed.cell, m_supposed.digit, all.back().cell, all.back().digit);
}

void CaseStory::play(Scene& scene, int first) const
{
    int beat = 0;
    const auto nextBeat = [&](int step) { return step >= first ? ++beat : 0; };
    scene.emphases.push_back({m_supposed, Emphasis::Style::True, m_tone, nextBeat(0)});
    for (int index = 0; index < stepCount(); ++index) {
        const auto& [groups, truth] = m_steps[index];
        const auto* last = truth ? std::get_if<LastInHouse>(&truth->reason) : nullptr;
        const int lossBeat = nextBeat(index);
        const int truthBeat = truth ? nextBeat(index) : 0;
        for (const Losses& losses : groups) {
            for (const Inference& loss : losses) {
                const Candidate lost = loss.candidate;
                scene.emphases.push_back({lost, Emphasis::Style::Lost, m_tone, lossBeat});
                if (std::holds_alternative<SeesTrue>(loss.reason)) {
                    scene.arrows.push_back({*loss.cause(), lost, m_tone, lossBeat});
                }
                if (last != nullptr && lost.digit == truth->candidate.digit &&
                    last->house.cells().contains(lost.cell)) {
                    scene.arrows.push_back({lost, truth->candidate, m_tone, truthBeat});
                }
            }
        }
        if (truth) {
            scene.emphases.push_back({truth->candidate, Emphasis::Style::True, m_tone, truthBeat});
        }
    }
}

std::vector<Fork::Line> CaseStory::lines() const
{
    // A chain's losses would swamp the diagram, so it lists only what each step makes true.
    const bool isBrief = truths().size() > 2;
    std::vector<Fork::Line> lines;
    for (const Step& step : m_steps) {
        for (const Losses& losses : step.losses) {
            if (!isBrief || !step.truth) {
                addLossLines(lines, losses);
            }
        }
        if (step.truth) {
            const auto [cell, digit] = step.truth->candidate;
            lines.push_back({say(Tr::tr("so %1 is %2"), cell, digit),
                             &step == &m_steps.back() ? Fork::Line::Weight::Strong
                                                      : Fork::Line::Weight::Normal});
        }
    }
    return lines;
}

Stage CaseStory::stage(Scene scene, const Prose& ending) const
{
    scene.dimsRest = true;
    play(scene);
    return {.kind = Stage::Kind::Case,
            .title = say(Tr::tr("If %1 is %2"), m_supposed.cell, m_supposed.digit),
            .text = (stepCount() > 2 ? briefText() : text()).addParagraph(ending),
            .scene = std::move(scene),
            .teaser = say(Tr::tr("try %1"), m_supposed.digit),
            .supposed = m_supposed};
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
