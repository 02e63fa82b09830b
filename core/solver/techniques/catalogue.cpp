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

/// Whether a wing is one of those that a beginner meets first.
enum class Met { First, Later };

struct Entry {
    Technique technique;
    std::string_view id;
    Tier tier;
    Finder* find = nullptr;
    Prover* prove = nullptr;
    Recogniser* recognise = nullptr;
    Met met = Met::Later;
};

constexpr Entry wingEntry(Technique technique, std::string_view id, Met met, Finder* find,
                          Prover* prove, Recogniser* recognise)
{
    return {technique, id, Tier::Wing, find, prove, recognise, met};
}

template <Technique Wing>
constexpr Entry threeLinks(std::string_view id)
{
    return wingEntry(Wing, id, Met::Later, findThreeLinks<Wing>, proveByChain,
                     recogniseThreeLinks<Wing>);
}

/// Simplest first.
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
        wingEntry(YWing, "y-wing", Met::First, findYWings, proveByPivot, recogniseYWing),
        wingEntry(XyzWing, "xyz-wing", Met::First, findXyzWings, proveByPivot, recogniseXyzWing),
        wingEntry(WWing, "w-wing", Met::First, findWWings, proveWWing, recogniseWWing),
        wingEntry(WxyzWing, "wxyz-wing", Met::First, findWxyzWings, proveWxyzWing,
                  recogniseWxyzWing),
        wingEntry(XyChain, "xy-chain", Met::First, findXyChains, proveByChain, recogniseXyChain),
        threeLinks<MWing>("m-wing"),
        threeLinks<SWing>("s-wing"),
        threeLinks<LWing>("l-wing"),
        threeLinks<HWing>("h-wing"),
        wingEntry(GroupedWWing, "grouped-w-wing", Met::Later, findGroupedWWings, proveGroupedWWing,
                  recogniseGroupedWWing),
        wingEntry(WxyzRing, "wxyz-ring", Met::Later, findWxyzRings, proveBentSet,
                  recogniseWxyzRing),
        wingEntry(VwxyzWing, "vwxyz-wing", Met::Later, findVwxyzWings, proveBentSet,
                  recogniseVwxyzWing),
        {Chain, "chain", Tier::Chain, findShortestChain, proveByChain},
        {GroupedChain, "grouped-chain", Tier::Chain, findGroupedChain, proveByChain},
        {Net, "net", Tier::Chain, findSmallestNet, proveNet},
        {Reveal, "reveal", Tier::Reveal},
    });
}();

constexpr auto inOrder = [] {
    std::array<Technique, entries.size()> all{};
    std::ranges::transform(entries, all.begin(), &Entry::technique);
    return all;
}();

constexpr auto ranks = [] {
    std::array<int, entries.size()> byValue{};
    for (std::size_t rank = 0; rank < entries.size(); ++rank) {
        byValue.at(static_cast<std::size_t>(entries[rank].technique)) = static_cast<int>(rank);
    }
    return byValue;
}();

const Entry& entryOf(Technique technique)
{
    return entries[rankOf(technique)];
}

constexpr bool isWingEntry(const Entry& entry)
{
    return entry.tier == Tier::Wing;
}

constexpr bool isMetFirst(const Entry& entry)
{
    return entry.met == Met::First;
}

template <bool (*IsWanted)(const Entry&)>
constexpr auto techniquesWhere = [] {
    std::array<Technique, std::ranges::count_if(entries, IsWanted)> wanted{};
    std::size_t count = 0;
    for (const Entry& entry : entries) {
        if (IsWanted(entry)) {
            wanted[count++] = entry.technique;
        }
    }
    return wanted;
}();

template <class Wanted>
std::vector<Deduction> runFinders(const Position& position, const Wanted& isWanted)
{
    StepCollector found(StepCollector::Wanted::All);
    for (const Entry& entry : entries) {
        if (isWanted(entry)) {
            entry.find(position, found);
        }
    }
    return found.take();
}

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

std::span<const Technique> allTechniques()
{
    return inOrder;
}

int rankOf(Technique technique)
{
    // It throws for a technique that has no entry.
    return ranks.at(static_cast<std::size_t>(technique));
}

Tier tierOf(Technique technique)
{
    return entryOf(technique).tier;
}

bool hasOwnName(const Deduction& deduction)
{
    return tierOf(deduction.technique) != Tier::Chain || deduction.chainName != ChainName::None;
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
    return techniquesWhere<isWingEntry>;
}

std::span<const Technique> firstWings()
{
    return techniquesWhere<isMetFirst>;
}

bool isFirstWing(Technique technique)
{
    return isMetFirst(entryOf(technique));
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

std::vector<Deduction> findBasics(const Position& position)
{
    return runFinders(position, [](const Entry& entry) { return entry.tier == Tier::Basic; });
}

std::vector<Deduction> findWings(const Position& position)
{
    return runFinders(position, isMetFirst);
}

std::vector<Deduction> findEveryWing(const Position& position)
{
    return runFinders(position, isWingEntry);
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

bool isProved(const Position& position, const Deduction& deduction)
{
    Prover* prover = entryOf(deduction.technique).prove;
    return prover != nullptr && !firstBrokenLink(position, deduction.chain) &&
           check(position, prover(position, deduction)) == ProofCheck::Sound;
}

Proof prove(const Position& position, const Deduction& deduction)
{
    const Entry& entry = entryOf(deduction.technique);
    if (entry.prove != nullptr && !firstBrokenLink(position, deduction.chain)) {
        Proof proof = entry.prove(position, deduction);
        if (check(position, proof) == ProofCheck::Sound) {
            return proof;
        }
    }
    throw std::logic_error("no sound proof of this " + std::string(entry.id));
}

} // namespace wings
