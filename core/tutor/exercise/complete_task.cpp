#include "tutor/exercise/complete_task.h"

#include "text/tr.h"
#include "tutor/explain/chain_scene.h"

#include <algorithm>

namespace wings {

CompleteTask::CompleteTask(const Position& position, const Deduction& wing, Random random)
    : m_figure(patternOf(wing.technique).figureOf(position, wing)),
      m_hidden(random.pick(patternOf(wing.technique).pairsToHide(position, wing)))
{
    for (const Cell cell : wing.cells) {
        m_diagram.setCandidates(cell, position.candidates(cell));
    }
    for (const ChainNode& end : wing.houses.empty() ? Chain() : m_figure.chain) {
        m_diagram.strike({end.digit, wing.houses.first().cells() - wing.cells});
    }
    for (std::size_t at = 0; at < wing.chain.size(); at += 2) {
        const Candidate one = wing.chain[at].candidate();
        const Candidate other = wing.chain[at + 1].candidate();
        const Split link = nearestSplit(position, one, other);
        if (const auto* byHouse = std::get_if<HouseSplit>(&link)) {
            m_diagram.strike({one.digit, byHouse->house.cells() - wing.cells});
            m_links.push_back(chainLine(one, other, true));
        }
    }
    m_figure.chain.clear();

    const DigitSet right = position.candidates(m_hidden);
    const DigitSet own =
        position.candidates(wing.cells & position.cellsOfSize(2)) | position.candidates(wing.wings);
    DigitSet digits = own;
    while (digits.size() < std::min(std::max(own.size() + 1, 4), Digit::count)) {
        digits.insert(random.pick(allDigits - digits));
    }
    for (const Digit one : digits) {
        for (const Digit other : digits.after(one)) {
            if (right.intersects({one, other}) && brokenRule(diagramWith({one, other}), m_figure)) {
                m_pairs.push_back({one, other});
            }
        }
    }
    random.shuffle(m_pairs);
    // A pair that only makes some other pattern teaches least.
    std::ranges::stable_partition(m_pairs, [&](DigitSet pair) {
        return brokenRule(diagramWith(pair), m_figure).value().judgement != Judgement::OtherPattern;
    });
    m_pairs.resize(std::min<std::size_t>(m_pairs.size(), 3));
    m_pairs.push_back(right);
    std::ranges::sort(m_pairs, {},
                      [](DigitSet pair) { return std::pair(pair.first(), pair.last()); });
}

Position CompleteTask::diagramWith(DigitSet pair) const
{
    Position diagram = m_diagram;
    diagram.setCandidates(m_hidden, pair);
    return diagram;
}

Scene CompleteTask::withLinks(Scene scene) const
{
    if (scene.links.empty()) {
        scene.links = m_links;
        for (const Link& link : m_links) {
            scene.ring({link.one, link.other});
        }
    }
    return scene;
}

Scene CompleteTask::scene() const
{
    Scene scene = withLinks(sceneOf(m_diagram, m_figure));
    scene.veiled = (allCells - m_figure.cells()) | m_hidden;
    scene.roles[m_hidden] = {Role::Look::Picked, say(Tr::tr("which pair?"))};
    return scene;
}

std::vector<Option> CompleteTask::options() const
{
    std::vector<Option> options;
    options.reserve(m_pairs.size());
    for (const DigitSet pair : m_pairs) {
        options.push_back({Prose(markupOf(pair))});
    }
    return options;
}

std::vector<Move> CompleteTask::solution() const
{
    return {Choice{static_cast<int>(std::ranges::find(m_pairs, m_diagram.candidates(m_hidden)) -
                                    m_pairs.begin())}};
}

Reply CompleteTask::answer(Choice choice, const Scene& /*scene*/)
{
    const Position diagram = diagramWith(m_pairs.at(choice.index));
    if (std::optional<Verdict> broken = brokenRule(diagram, m_figure)) {
        broken->stages.front().scene = withLinks(broken->stages.front().scene);
        return conclude(*broken);
    }
    // An empty grid has targets wherever one could be, so the judge's list of them says nothing.
    const Pattern& pattern = patternOf(m_figure.technique);
    return conclude(verdictOf(Judgement::Correct,
                              say(Tr::tr("With %1 in %2, these cells are a real %3."),
                                  diagram.candidates(m_hidden), m_hidden, Prose(pattern.name(1)))
                                  .addParagraph(pattern.lookFor()),
                              withLinks(sceneOf(diagram, m_figure))));
}

} // namespace wings
