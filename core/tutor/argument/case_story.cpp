#include "tutor/argument/case_story.h"

#include "text/tr.h"

#include <algorithm>

namespace wings {
namespace {

Candidate causeOf(const Inference& loss)
{
    const auto* seen = std::get_if<SeesTrue>(&loss.reason);
    return seen ? seen->cause : std::get<CellTaken>(loss.reason).cause;
}

CellSet cellsOf(const std::vector<Inference>& losses)
{
    CellSet cells;
    for (const Inference& loss : losses) {
        cells.insert(loss.candidate.cell);
    }
    return cells;
}

Prose lossText(const std::vector<Inference>& losses)
{
    const auto [cell, digit] = losses.front().candidate;
    const auto* seen = std::get_if<SeesTrue>(&losses.front().reason);
    if (!seen) {
        return say(Tr::tr("Then %1 is not %2."), cell, digit);
    }
    if (losses.size() > 1) {
        return say(Tr::tr("Then %1 lose their %2, because each of them sees %3."), cellsOf(losses),
                   digit, seen->cause.cell);
    }
    return say(Tr::tr("Then %1 loses its %2, because it shares %3 with %4."), cell, digit,
               seen->house, seen->cause.cell);
}

Prose truthText(const Inference& truth)
{
    const auto [cell, digit] = truth.candidate;
    if (const auto* last = std::get_if<LastInHouse>(&truth.reason)) {
        return say(Tr::tr("That leaves one place for %2 in %3, so **%1 is %2**."), cell, digit,
                   last->house);
    }
    return say(Tr::tr("It has one candidate left, so **%1 is %2**."), cell, digit);
}

void addLossLines(std::vector<Fork::Line>& lines, const Inference& loss)
{
    const auto [cell, digit] = loss.candidate;
    lines.push_back({say(Tr::tr("%1 loses its %2"), cell, digit)});
    if (const auto* seen = std::get_if<SeesTrue>(&loss.reason)) {
        lines.push_back({say(Tr::tr("(both in %1)"), seen->house), Fork::Line::Weight::Note});
    }
}

} // namespace

CaseStory::CaseStory(Candidate supposed, std::span<const Inference> inferences, Tone tone)
    : m_supposed(supposed), m_tone(tone)
{
    for (const Inference& inference : inferences) {
        if (m_links.empty() || m_links.back().truth) {
            m_links.emplace_back();
        }
        if (inference.makesTrue()) {
            m_links.back().truth = inference;
        } else {
            m_links.back().losses.push_back(inference);
        }
    }
}

std::vector<Candidate> CaseStory::truths() const
{
    std::vector truths{m_supposed};
    for (const Link& link : m_links) {
        if (link.truth) {
            truths.push_back(link.truth->candidate);
        }
    }
    return truths;
}

bool CaseStory::rulesOut(Candidate candidate) const
{
    return std::ranges::any_of(truths(), [&](Candidate truth) {
        return truth.digit == candidate.digit ? sees(truth.cell, candidate.cell)
                                              : truth.cell == candidate.cell;
    });
}

Prose CaseStory::linkText(const Link& link)
{
    Prose text = link.losses.empty() ? Prose() : lossText(link.losses);
    return link.truth ? text.add(truthText(*link.truth)) : text;
}

Prose CaseStory::text(int first, int end) const
{
    Prose text;
    if (first == 0) {
        text = say(Tr::tr("Suppose **%1 is %2**."), m_supposed.cell, m_supposed.digit);
    }
    for (int index = first; index < end; ++index) {
        if (index == 0) {
            text.add(linkText(m_links[index]));
        } else {
            text.addParagraph(linkText(m_links[index]));
        }
    }
    return text;
}

Prose CaseStory::outcomeText() const
{
    const Candidate last = truths().back();
    return say(Tr::tr("Suppose **%1 is %2**. Then, link by link, **%3 is %4**."), m_supposed.cell,
               m_supposed.digit, last.cell, last.digit);
}

void CaseStory::play(Scene& scene, int first, int end) const
{
    int beat = 0;
    const auto nextBeat = [&](int link) { return link >= first ? ++beat : 0; };
    scene.emphases.push_back({m_supposed, Emphasis::Style::True, m_tone, nextBeat(0)});
    for (int index = 0; index < end; ++index) {
        const Link& link = m_links[index];
        const int lossBeat = nextBeat(index);
        for (const Inference& loss : link.losses) {
            scene.emphases.push_back({loss.candidate, Emphasis::Style::Lost, m_tone, lossBeat});
            if (std::holds_alternative<SeesTrue>(loss.reason)) {
                scene.arrows.push_back({causeOf(loss), loss.candidate, m_tone, lossBeat});
            }
        }
        if (!link.truth) {
            continue;
        }
        const int truthBeat = nextBeat(index);
        scene.emphases.push_back({link.truth->candidate, Emphasis::Style::True, m_tone, truthBeat});
        if (std::holds_alternative<LastInHouse>(link.truth->reason) && !link.losses.empty()) {
            scene.arrows.push_back(
                {link.losses.back().candidate, link.truth->candidate, m_tone, truthBeat});
        }
    }
}

void CaseStory::draw(Scene& scene) const
{
    play(scene, linkCount() + 1, linkCount());
}

std::vector<Fork::Line> CaseStory::lines(int end) const
{
    // A chain's losses would swamp the diagram, so it lists only what each link makes true.
    const bool isBrief = linkCount() > 2 || (linkCount() == 2 && m_links.back().truth);
    std::vector<Fork::Line> lines;
    for (int index = 0; index < end; ++index) {
        const Link& link = m_links[index];
        if (link.losses.size() > 1) {
            lines.push_back({say(Tr::tr("%1 lose their %2"), cellsOf(link.losses),
                                 link.losses.front().candidate.digit)});
        } else if (!link.losses.empty() && !isBrief) {
            addLossLines(lines, link.losses.front());
        }
        if (link.truth) {
            const auto [cell, digit] = link.truth->candidate;
            const bool isLast = index + 1 == linkCount();
            lines.push_back({say(Tr::tr("so %1 is %2"), cell, digit),
                             isLast ? Fork::Line::Weight::Strong : Fork::Line::Weight::Normal});
        }
    }
    return lines;
}

std::vector<Inference> directEffects(const Position& position, Candidate supposed, CellSet cells)
{
    const CellSet losers = cells & peers(supposed.cell) & position.cellsWith(supposed.digit);
    const CellSet forced = losers & position.cellsOfSize(2);
    const auto loss = [&](Cell cell) {
        return Inference{{cell, supposed.digit},
                         SeesTrue{supposed, *sharedHouse({supposed.cell, cell})}};
    };
    std::vector<Inference> effects;
    for (const Cell cell : forced) {
        effects.push_back(loss(cell));
        effects.push_back(
            {{cell, (position.candidates(cell) - supposed.digit).first()}, LastInCell{}});
    }
    for (const Cell cell : losers - forced) {
        effects.push_back(loss(cell));
    }
    return effects;
}

} // namespace wings
