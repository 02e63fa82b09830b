#pragma once

#include "proof/deduction.h"

#include <array>
#include <bitset>
#include <functional>
#include <span>
#include <string_view>

namespace wings::techniques {

/// A chain by its digits. Letters stand for different digits, `=` for a link, and `-` for two
/// candidates that cannot both be true. Where the digit changes, both are in one cell.
struct ThreeLinkShape {
    std::string_view letters;
    Technique technique;
    ChainName name;
};

/// The Y-Wing would be `a=b-b=c-c=a`, and the W-Wing `a=b-b=b-b=a`.
inline constexpr auto threeLinkShapes = std::to_array<ThreeLinkShape>({
    {"a=b-b=b-a=a", Technique::MWing, ChainName::MWing},
    {"a=a-a=b-b=b", Technique::SWing, ChainName::SWing},
    {"a=a-b=b-b=b", Technique::LWing, ChainName::LWing},
    {"a=a-b=b-c=c", Technique::LWing, ChainName::LWing},
    {"a=b-b=b-c=c", Technique::HWing, ChainName::HWing},
    {"a=b-b=c-c=c", Technique::HWing, ChainName::HWing},
});

inline constexpr std::size_t threeLinkLength = 6;

struct ChainLimits {
    explicit ChainLimits(CellSet within = allCells) { cells.fill(within); }

    /// Where each candidate may lie.
    std::array<CellSet, threeLinkLength> cells;
    /// The candidates that need not follow from the one before: a link may then have a third
    /// option, and two candidates that should clash need not see each other.
    std::bitset<threeLinkLength> unchecked;
};

using ChainVisitor = std::function<void(std::span<const Candidate>)>;

/// Visits each chain of different candidates that has these letters, for up to three links.
void forEachChain(const Position& position, std::string_view letters, const ChainLimits& limits,
                  const ChainVisitor& visit);

CellSet cellsOf(std::span<const Candidate> chain);
/// The step that a chain of one of the shapes makes. It may strike nothing.
Deduction threeLinkWing(const Position& position, Technique technique,
                        std::span<const Candidate> chain);
/// The cells that are one of just two places for the digit in some house.
CellSet linkedCells(const Position& position, Digit digit);

} // namespace wings::techniques
