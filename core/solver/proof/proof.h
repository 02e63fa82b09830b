#pragma once

#include "grid/candidate.h"
#include "grid/cell.h"

#include <optional>
#include <variant>
#include <vector>

// An either-case argument, as data:
//
//                     split: r4c3 is 3 or 8
//        case 3r4c3                        case 8r4c3
//          not 3r6c1  sees it in box 4       not 8r9c3  sees it in column 3
//              5r6c1  last in its cell           5r9c3  last in its cell
//          not 5r7c1  sees it in column 1    not 5r7c1  sees it in box 7
//                     strike: 5r7c1
namespace wings {

/// False, because `cause`, the same digit elsewhere in `house`, is true.
struct SeesTrue {
    Candidate cause;
    House house;
};

/// False, because `cause`, another digit in the same cell, is true.
struct CellTaken {
    Candidate cause;
};

/// False, because `cells` are left with as many digits as cells, and no other of those digits can
/// be used twice among them. So one of them holds this digit, and the candidate sees all that can.
struct DigitsUsedUp {
    CellSet cells;
};

/// True, because every other candidate of its cell is false.
struct LastInCell {};

/// True, because every other place for its digit in `house` is false.
struct LastInHouse {
    House house;
};

using Reason = std::variant<SeesTrue, CellTaken, DigitsUsedUp, LastInCell, LastInHouse>;

struct Inference {
    Candidate candidate;
    Reason reason;

    /// The true candidate that rules this one out, if that is the reason.
    std::optional<Candidate> cause() const
    {
        if (const auto* seen = std::get_if<SeesTrue>(&reason)) {
            return seen->cause;
        }
        const auto* taken = std::get_if<CellTaken>(&reason);
        return taken ? std::optional(taken->cause) : std::nullopt;
    }

    bool makesTrue() const
    {
        return std::holds_alternative<LastInCell>(reason) ||
               std::holds_alternative<LastInHouse>(reason);
    }
};

/// The cell is one of its candidates.
struct CellSplit {
    Cell cell;

    bool operator==(const CellSplit&) const = default;
};

/// The digit is in one of its places in the house.
struct HouseSplit {
    House house;
    Digit digit;

    bool operator==(const HouseSplit&) const = default;
};

using Split = std::variant<CellSplit, HouseSplit>;

/// One supposition and what follows from it, in order. The split's other options are false in it.
/// It ends by ruling out each strike, or in a contradiction.
struct Case {
    Candidate supposed;
    std::vector<Inference> inferences;
    /// If there are any, the case supposes only that `supposed` or one of these is true.
    CandidateSet alternatives{};
    /// A cell, or a digit of a house, that the case leaves with no option at all.
    std::optional<Split> contradiction{};

    CandidateSet suppositions() const { return alternatives | CandidateSet{supposed}; }
};

struct Proof {
    Split split;
    std::vector<Case> cases;
    CandidateSet strikes;
};

/// The number of inferences, in all the cases.
int sizeOf(const Proof& proof);
bool hasContradiction(const Proof& proof);
/// The cells that a proof reasons about. Its targets are not among them merely as targets.
CellSet cellsOf(const Proof& proof);

} // namespace wings
