#include "techniques/catalogue.h"

#include "proof/checker.h"
#include "techniques/arguments.h"
#include "techniques/techniques.h"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace wings {
namespace {

using namespace techniques;

struct Entry {
    Technique technique;
    std::string_view id;
    Tier tier;
    Finder* find = nullptr;
    Prover* prove = nullptr;
    Recogniser* recognise = nullptr;
};

constexpr auto entries = [] {
    using enum Technique;
    return std::to_array<Entry>({
        {NakedSingle, "naked-single", Tier::Basic, findNakedSingles},
        {HiddenSingle, "hidden-single", Tier::Basic, findHiddenSingles},
        {Pointing, "pointing", Tier::Basic, findPointing},
        {Claiming, "claiming", Tier::Basic, findClaiming},
        {NakedPair, "naked-pair", Tier::Basic, findNakedSubsets<2>},
        {HiddenPair, "hidden-pair", Tier::Basic, findHiddenSubsets<2>},
        {NakedTriple, "naked-triple", Tier::Basic, findNakedSubsets<3>},
        {HiddenTriple, "hidden-triple", Tier::Basic, findHiddenSubsets<3>},
        {NakedQuad, "naked-quad", Tier::Basic, findNakedSubsets<4>},
        {HiddenQuad, "hidden-quad", Tier::Basic, findHiddenSubsets<4>},
        {XWing, "x-wing", Tier::Basic, findFish<2>},
        {Swordfish, "swordfish", Tier::Basic, findFish<3>},
        {Jellyfish, "jellyfish", Tier::Basic, findFish<4>},
        {YWing, "y-wing", Tier::Wing, findYWings, proveByPivot, recogniseYWing},
        {XyzWing, "xyz-wing", Tier::Wing, findXyzWings, proveByPivot, recogniseXyzWing},
        {WWing, "w-wing", Tier::Wing, findWWings, proveWWing, recogniseWWing},
        {WxyzWing, "wxyz-wing", Tier::Wing, findWxyzWings, proveWxyzWing, recogniseWxyzWing},
        {XyChain, "xy-chain", Tier::Wing, findXyChains, proveByChain, recogniseXyChain},
        {Chain, "chain", Tier::Chain, findShortestChain, proveByChain},
        {Reveal, "reveal", Tier::Reveal},
    });
}();

constexpr const Entry& entryOf(Technique technique)
{
    return entries[static_cast<std::size_t>(technique)];
}

static_assert(&entryOf(Technique::Reveal) == &entries.back());
static_assert(std::ranges::is_sorted(entries, {}, &Entry::technique));

constexpr auto wingTier = [] {
    std::array<Technique, std::ranges::count(entries, Tier::Wing, &Entry::tier)> tier{};
    std::size_t count = 0;
    for (const Entry& entry : entries) {
        if (entry.tier == Tier::Wing) {
            tier[count++] = entry.technique;
        }
    }
    return tier;
}();

std::vector<Deduction> runFinder(Technique technique, const Position& position,
                                 StepCollector::Wanted wanted)
{
    StepCollector found(wanted);
    if (Finder* find = entryOf(technique).find) {
        find(position, found);
    }
    return found.take();
}

} // namespace

Tier tierOf(Technique technique)
{
    return entryOf(technique).tier;
}

std::string_view idOf(Technique technique)
{
    return entryOf(technique).id;
}

std::optional<Technique> techniqueWithId(std::string_view id)
{
    for (const Entry& entry : entries) {
        if (entry.id == id) {
            return entry.technique;
        }
    }
    return std::nullopt;
}

std::span<const Technique> wingTechniques()
{
    return wingTier;
}

std::vector<Deduction> findAll(Technique technique, const Position& position)
{
    return runFinder(technique, position, StepCollector::Wanted::All);
}

std::optional<Deduction> findFirst(Technique technique, const Position& position)
{
    std::vector<Deduction> found = runFinder(technique, position, StepCollector::Wanted::First);
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::vector<Deduction> findWings(const Position& position)
{
    StepCollector found(StepCollector::Wanted::All);
    for (const Technique technique : wingTier) {
        entryOf(technique).find(position, found);
    }
    return found.take();
}

std::vector<Deduction> recognise(Technique technique, const Position& position, CellSet cells)
{
    StepCollector found(StepCollector::Wanted::All);
    if (Recogniser* read = entryOf(technique).recognise) {
        read(position, cells, found);
    }
    std::vector<Deduction> readings = found.take();
    std::ranges::stable_partition(readings,
                                  [](const Deduction& each) { return !each.strikes.empty(); });
    return readings;
}

Proof prove(const Position& position, const Deduction& deduction)
{
    const Entry& entry = entryOf(deduction.technique);
    if (entry.prove != nullptr) {
        Proof proof = entry.prove(position, deduction);
        if (check(position, proof) == ProofCheck::Sound) {
            return proof;
        }
    }
    throw std::logic_error("no sound proof of this " + std::string(entry.id));
}

} // namespace wings
