#pragma once

#include "proof/deduction.h"
#include "text/prose.h"

#include <optional>
#include <variant>
#include <vector>

// Reads a chain as forums and programs write it. These three are one W-Wing:
//
//     Eureka       (7=1)r4c5 - r2c5 = r2c4 - (1=7)r7c4 => -7 r5c4
//     Nice loop    7- r4c5 -1- r2c5 =1= r2c4 -1- r7c4 -7 => r5c4<>7
//     SudokuWiki   -7[D5]+1[D5]-1[B5]+1[B4]-1[G4]+7[G4]
//
// Only a number or a name in front is passed over. Anything else is read, or the text is refused.
namespace wings {

inline constexpr int mostChainCharacters = 2000;

/// The claim that each of the digits is in one of the cells.
struct ChainTerm {
    DigitSet digits;
    CellSet cells;

    bool operator==(const ChainTerm&) const = default;
};

/// A chain as somebody wrote it, right or wrong.
struct WrittenChain {
    /// At least one.
    std::vector<ChainTerm> terms;
    /// For each term after the first, whether an either-or leads to it, or else a "not both".
    std::vector<bool> eitherOrs;

    // What it is said to show.
    CandidateSet strikes;
    CandidateSet placements;
    bool isLoop = false;
    /// The hardest step that is said to be left: `stte` is singles to the end, and `btte` basics.
    std::optional<Technique> finishedBy;
};

/// The chain, or else what could not be read.
std::variant<WrittenChain, Prose> readChain(const QString& text);

} // namespace wings
