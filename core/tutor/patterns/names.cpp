#include "tutor/patterns/names.h"

#include "text/tr.h"
#include "text/wording.h"

#include <map>

namespace wings {
namespace {

struct Noun {
    QString one;
    QString many;
    /// Its key in the glossary, if it has one.
    const char* term = nullptr;
};

Noun nounOf(Technique technique)
{
    using enum Technique;
    switch (technique) {
        // clang-format off
    case NakedSingle:  return {Tr::tr("naked single"), Tr::tr("naked singles"), "naked single"};
    case HiddenSingle: return {Tr::tr("hidden single"), Tr::tr("hidden singles"), "hidden single"};
    case Pointing:     return {Tr::tr("pointing step"), Tr::tr("pointing steps"), "pointing pair"};
    case Claiming:     return {Tr::tr("claiming step"), Tr::tr("claiming steps")};
    case NakedPair:    return {Tr::tr("naked pair"), Tr::tr("naked pairs"), "naked pair"};
    case HiddenPair:   return {Tr::tr("hidden pair"), Tr::tr("hidden pairs")};
    case NakedTriple:  return {Tr::tr("naked triple"), Tr::tr("naked triples"), "naked triple"};
    case HiddenTriple: return {Tr::tr("hidden triple"), Tr::tr("hidden triples")};
    case NakedQuad:    return {Tr::tr("naked quad"), Tr::tr("naked quads")};
    case HiddenQuad:   return {Tr::tr("hidden quad"), Tr::tr("hidden quads")};
    case XWing:        return {Tr::tr("X-Wing"), Tr::tr("X-Wings"), "fish"};
    case Swordfish:    return {Tr::tr("Swordfish"), Tr::tr("Swordfish", "plural"), "fish"};
    case Jellyfish:    return {Tr::tr("Jellyfish"), Tr::tr("Jellyfish", "plural"), "fish"};
    case YWing:        return {Tr::tr("Y-Wing"), Tr::tr("Y-Wings")};
    case XyzWing:      return {Tr::tr("XYZ-Wing"), Tr::tr("XYZ-Wings")};
    case WWing:        return {Tr::tr("W-Wing"), Tr::tr("W-Wings")};
    case WxyzWing:     return {Tr::tr("WXYZ-Wing"), Tr::tr("WXYZ-Wings")};
    case XyChain:      return {Tr::tr("XY-Chain"), Tr::tr("XY-Chains")};
    case Chain:        return {Tr::tr("chain"), Tr::tr("chains")};
    case Reveal:       break;
        // clang-format on
    }
    return {Tr::tr("revealed digit"), Tr::tr("revealed digits")};
}

} // namespace

QString nameOf(Technique technique)
{
    return capitalised(nounOf(technique).one);
}

QString nameOf(const Deduction& deduction)
{
    using enum ChainName;
    switch (deduction.chainName) {
        // clang-format off
    case RemotePair:    return Tr::tr("Remote Pair");
    case Skyscraper:    return Tr::tr("Skyscraper");
    case TwoStringKite: return Tr::tr("2-String Kite");
    case XChain:        return Tr::tr("X-Chain");
    case MWing:         return Tr::tr("M-Wing");
    case SWing:         return Tr::tr("S-Wing");
    case LWing:         return Tr::tr("L-Wing");
    case HWing:         return Tr::tr("H-Wing");
    case None:          break;
        // clang-format on
    }
    return nameOf(deduction.technique);
}

QString nameOfNeed(Technique technique)
{
    return technique == Technique::Reveal ? Tr::tr("Beyond chains") : nameOf(technique);
}

Prose effectOf(const Deduction& deduction)
{
    if (deduction.placement) {
        return say(Tr::tr("places %1"), *deduction.placement);
    }
    if (deduction.strikes.empty()) {
        return say(Tr::tr("strikes nothing"));
    }
    return say(Tr::tr("strikes %1"), deduction.strikes);
}

Prose summaryOf(const Deduction& deduction)
{
    const Prose name(nameOf(deduction));
    const Prose effect = effectOf(deduction);
    if (!deduction.chain.empty()) {
        return say(Tr::tr("%1 from %2 to %3: %4"), name, deduction.chain.front().cell,
                   deduction.chain.back().cell, effect);
    }
    if (deduction.cells.size() > 3 && deduction.houses.empty()) {
        return say(Tr::tr("%1 on %2: %3"), name, deduction.cells, effect);
    }
    if (deduction.pivot.size() == 1) {
        return say(Tr::tr("%1, {pivot} %2: %3"), name, deduction.pivot, effect);
    }
    if (!deduction.wings.empty()) {
        return say(Tr::tr("%1, {wings} %2: %3"), name, deduction.wings, effect);
    }
    return say(Tr::tr("%1: %2"), name, effect);
}

Prose tallyOf(std::span<const Deduction> steps)
{
    std::map<Technique, int> counts;
    for (const Deduction& step : steps) {
        ++counts[step.technique];
    }
    QStringList items;
    for (const auto& [technique, count] : counts) {
        const Noun noun = nounOf(technique);
        const QString& word = count == 1 ? noun.one : noun.many;
        items << Tr::tr("%1 %2", "a count and a noun")
                     .arg(count)
                     .arg(noun.term ? QString("[%1](%2)").arg(word, noun.term) : word);
    }
    return allOf(items);
}

} // namespace wings
