#include "solve/path.h"

#include "solve/basics.h"
#include "solve/reveal.h"
#include "techniques/catalogue.h"

#include <algorithm>

namespace wings {
namespace {

constexpr Technique hardestBasic = Technique::Jellyfish;

bool hasDuplicate(const Position& position)
{
    const CandidateSet values = position.values();
    return std::ranges::any_of(position.filledCells(), [&](Cell cell) {
        return peers(cell).intersects(values.cellsWith(*position.valueAt(cell)));
    });
}

bool isAtEnd(const Position& position)
{
    return position.isFull() || !position.cellsOfSize(0).empty();
}

std::optional<Deduction> simplestStep(const Position& position, Technique from, Technique hardest)
{
    if (isAtEnd(position)) {
        return std::nullopt;
    }
    for (int rank = rankOf(from), last = rankOf(hardest); rank <= last; ++rank) {
        const Technique technique = allTechniques()[rank];
        if (tierOf(technique) == Tier::Wing && !isFirstWing(technique)) {
            continue;
        }
        std::optional<Deduction> step =
            technique == Technique::Reveal ? findReveal(position) : findFirst(technique, position);
        if (step) {
            return step;
        }
    }
    return std::nullopt;
}

void noteNeed(std::vector<Technique>& needs, Technique technique)
{
    const auto place = std::ranges::lower_bound(needs, rankOf(technique), {}, rankOf);
    if (tierOf(technique) != Tier::Basic && (place == needs.end() || *place != technique)) {
        needs.insert(place, technique);
    }
}

} // namespace

bool canGoOn(const Position& position)
{
    return !isAtEnd(position) && !hasDuplicate(position);
}

std::optional<Deduction> nextStep(const Position& position, Technique hardest)
{
    return hasDuplicate(position) ? std::nullopt
                                  : simplestStep(position, Technique::NakedSingle, hardest);
}

Path solvingPath(const Position& start, Technique hardest)
{
    Path path{{}, start};
    if (hasDuplicate(start)) {
        return path;
    }
    while (auto step = simplestStep(path.end, Technique::NakedSingle, hardest)) {
        apply(*step, path.end);
        path.steps.push_back(std::move(*step));
    }
    return path;
}

Path routineSteps(const Position& start)
{
    return solvingPath(start, hardestBasic);
}

Summary summaryOf(const Path& path)
{
    Summary summary{path.end, {}};
    for (const Deduction& step : path.steps) {
        noteNeed(summary.needs, step.technique);
    }
    return summary;
}

Summary summarise(const Position& start, Technique hardest)
{
    Basics basics(start);
    std::vector<Technique> needs;
    while (!isHarder(hardestBasic, hardest) && basics.exhaust()) {
        const auto step = simplestStep(basics.position(), wingTechniques().front(), hardest);
        if (!step) {
            return {basics.position(), std::move(needs)};
        }
        basics.take(*step);
        noteNeed(needs, step->technique);
    }
    // Short of all the basics, or on the way to a dead end, the order of the steps matters.
    return summaryOf(solvingPath(start, hardest));
}

} // namespace wings
