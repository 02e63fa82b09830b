#include "tutor/patterns/search.h"

#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/explain/chain_scene.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/walkthrough.h"

#include <algorithm>
#include <tuple>

namespace wings {
namespace {

Stage tryStage(const Position& position, const Pattern& pattern, Cell start, CellSet ticked)
{
    const Leads leads = pattern.leads(position, {start});
    Stage stage{.kind = Stage::Kind::Hint,
                .title = say(Tr::tr("Try %1"), start),
                .text = leads.text,
                .scene = {.position = position, .ticked = ticked},
                .teaser = say(Tr::tr("try %1"), start)};
    drawLeads(stage.scene, pattern, {start});
    Prose sides;
    for (const auto& [heading, each] : leads.sides) {
        QStringList labels;
        for (const Lead& lead : each) {
            labels << labelOf(lead).markup();
        }
        sides.addLine(say(Tr::tr("**%1:** %2."), heading,
                          labels.empty() ? say(Tr::tr("none")) : allOf(labels)));
    }
    stage.text.addParagraph(sides);
    return stage;
}

} // namespace

CellSet startsIn(const Position& position, const Pattern& pattern)
{
    return pattern.searchMethod().starts.in(position);
}

Cell startOf(const Position& position, const Pattern& pattern, const Deduction& wing)
{
    const CellSet starts = pattern.startsOf(position, wing);
    assert(!starts.empty());
    return (starts.intersects(wing.pivot) ? starts & wing.pivot : starts).first();
}

std::vector<Deduction> wingsFrom(const Position& position, const Pattern& pattern, Cell start)
{
    std::vector<Deduction> wings = findAll(pattern.technique(), position);
    std::erase_if(wings, [&](const Deduction& wing) {
        return !pattern.startsOf(position, wing).contains(start);
    });
    return wings;
}

std::vector<Cell> tellingDeadEnds(const Position& position, const Pattern& pattern)
{
    CellSet dead = startsIn(position, pattern);
    for (const Deduction& wing : findAll(pattern.technique(), position)) {
        dead -= pattern.startsOf(position, wing);
    }
    std::vector<Cell> chosen;
    Prose lastLack;
    while (chosen.size() < 2 && !dead.empty()) {
        // The one shown first should have about one lead, and the other about four. Those are
        // scarcer, so that one is chosen first. The shorter reason wins a tie.
        const int leadsWanted = chosen.empty() ? 4 : 1;
        chosen.push_back(std::ranges::min(dead, {}, [&](Cell start) {
            const Leads leads = pattern.leads(position, {start});
            int count = 0;
            for (const Leads::Side& side : leads.sides) {
                count += static_cast<int>(side.leads.size());
            }
            return std::tuple(leads.lack == lastLack, std::abs(count - leadsWanted),
                              leads.lack.markup().size());
        }));
        lastLack = pattern.leads(position, {chosen.back()}).lack;
        dead.erase(chosen.back());
    }
    std::ranges::reverse(chosen);
    return chosen;
}

void drawLeads(Scene& scene, const Pattern& pattern, const std::vector<Cell>& path)
{
    assert(!path.empty());
    const Leads leads = pattern.leads(scene.position, path);
    if (!leads.chain.empty()) {
        drawChain(scene, leads.chain);
    }
    int index = 0;
    for (const Leads::Side& side : leads.sides) {
        Region region{.tone = toneOfCase(index++), .caption = side.heading};
        for (const Lead& lead : side.leads) {
            region.cells |= lead.cells;
        }
        scene.regions.push_back(region);
    }
    scene.setRole({path.front()},
                  {Role::Look::Pivot, say(Tr::tr("%1?"), pattern.searchMethod().startRole)});
}

Prose labelOf(const Lead& lead)
{
    return (lead.name.isEmpty() ? Prose(markupOf(lead.cells)) : Prose(lead.name)).add(lead.note);
}

Stages searchStages(const Position& position, const Pattern& pattern,
                    const std::optional<Deduction>& wing)
{
    Stages stages;
    CellSet ticked;
    for (const Cell start : tellingDeadEnds(position, pattern)) {
        stages.push_back(tryStage(position, pattern, start, ticked));
        stages.back().text.addParagraph(
            say(Tr::tr("**A dead end.**")).add(pattern.leads(position, {start}).lack));
        ticked.insert(start);
    }
    if (wing) {
        const Cell start = startOf(position, pattern, *wing);
        stages.push_back(tryStage(position, pattern, start, ticked));
        stages.back().text.addParagraph(
            say(Tr::tr("**This one works**, with %1."), wing->cells - start));
        stages.push_back({Stage::Kind::Verdict,
                          say(Tr::tr("One that works")),
                          say(Tr::tr("This %1 %2."), Prose(nameOf(*wing)), effectOf(*wing)),
                          previewScene(position, *wing),
                          {},
                          say(Tr::tr("its strike"))});
    } else {
        stages.push_back({Stage::Kind::Verdict,
                          say(Tr::tr("Dead ends, all of them")),
                          say(Tr::tr("The tutor has tried every start in the same way. No %1 "
                                     "strikes anything here."),
                              Prose(pattern.name(1))),
                          {.position = position, .ticked = startsIn(position, pattern)},
                          {},
                          say(Tr::tr("the rest"))});
    }
    stages.front().text = Prose(pattern.searchMethod().text).addParagraph(stages.front().text);
    return stages;
}

} // namespace wings
