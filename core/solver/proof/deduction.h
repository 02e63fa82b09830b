#pragma once

#include "grid/position.h"
#include "proof/chain.h"
#include "proof/proof.h"

#include <optional>
#include <vector>

namespace wings {

/// Only ever appended to. The order of difficulty is the catalogue's.
enum class Technique {
    NakedSingle,
    HiddenSingle,
    Pointing,
    Claiming,
    NakedPair,
    HiddenPair,
    NakedTriple,
    HiddenTriple,
    NakedQuad,
    HiddenQuad,
    XWing,
    Swordfish,
    Jellyfish,
    YWing,
    XyzWing,
    WWing,
    WxyzWing,
    XyChain,
    Chain,
    Reveal,
    GroupedChain,
    Net,
    MWing,
    SWing,
    LWing,
    HWing,
    GroupedWWing,
    WxyzRing,
    VwxyzWing,
};

/// The name that a chain of a well-known shape goes by.
enum class ChainName {
    None,
    RemotePair,
    Skyscraper,
    TwoStringKite,
    XChain,
    TurbotFish,
    EmptyRectangle,
    FinnedXWing,
    SashimiXWing,
    GroupedKite,
    /// A wing of three links whose ends cannot both be true.
    Ring,
};

/// One step: a pattern, and what it strikes or places. Its Proof is built only on demand.
struct Deduction {
    Technique technique = Technique::NakedSingle;
    /// The digit struck or placed; for a subset, its digits.
    DigitSet digits;
    /// Every cell of the pattern.
    CellSet cells;
    /// Y- and XYZ-Wing: the pivot. W-Wing: the ends of the link. WXYZ-Wing: the cells that see
    /// the other three. XY-Chain and three links: the inner cells. A bent set: the two-candidate
    /// cell. The wings are the rest of `cells`.
    CellSet pivot;
    CellSet wings;
    /// The cells outside the pattern that see every cell where the struck digit may land.
    /// A W-Wing or chain can strike a candidate of its own cells; such a cell is in the zone too.
    /// A ring has none, and nor has a wing whose ends are different digits.
    CellSet zone;
    /// The houses that the pattern is confined in: a single's, subset's or link's house, the box
    /// of a pointing pair, the line of a claiming pair, or the base lines of a fish.
    HouseSet houses;
    /// For the chain tier but nets, the XY-Chain, and the wings of three links.
    Chain chain;
    ChainName chainName = ChainName::None;

    CandidateSet strikes;
    std::optional<Candidate> placement;

    /// Nets only: where the argument divides.
    std::optional<Split> split{};

    bool isRing() const { return chainName == ChainName::Ring; }
    bool operator==(const Deduction&) const = default;
};

inline void apply(const Deduction& deduction, Position& position)
{
    if (deduction.placement) {
        position.place(*deduction.placement);
    } else {
        position.strike(deduction.strikes);
    }
}

} // namespace wings
