#pragma once

#include "solve/generator.h"
#include "solve/path.h"
#include "techniques/catalogue.h"
#include "tests/support/grids.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <iterator>
#include <string>
#include <vector>

namespace wings {

using testing::ElementsAre;
using testing::IsEmpty;

inline Position fromLine(std::string_view line)
{
    return parsePosition(line).value();
}

inline RandomPuzzle puzzleNumber(std::uint64_t number)
{
    Random random = Random::forItem(1, number);
    return randomPuzzle(random);
}

/// Where the techniques up to `hardest` run out, in the first puzzle from `number` on that has such
/// a place.
inline Position stallBeyond(Technique hardest, std::uint64_t number = 0)
{
    for (;; ++number) {
        const Position end = summarise(puzzleNumber(number).puzzle, hardest).end;
        if (!end.isFull()) {
            return end;
        }
    }
}

inline std::vector<Technique> techniquesUpTo(Technique hardest)
{
    const auto upTo = allTechniques().first(rankOf(hardest) + 1);
    return {upTo.begin(), upTo.end()};
}

/// The wings that a beginner meets later.
inline std::vector<Technique> furtherWings()
{
    std::vector<Technique> wings;
    std::ranges::remove_copy_if(wingTechniques(), std::back_inserter(wings), isFirstWing);
    return wings;
}

/// Each case as a line: `1r1c1 -1r1c5 +3r1c5` supposes the first, denies one and forces one.
inline std::vector<std::string> casesOf(const Proof& proof)
{
    std::vector<std::string> lines;
    for (const Case& each : proof.cases) {
        std::string& line = lines.emplace_back(toString(each.supposed));
        for (const Inference& inference : each.inferences) {
            line += (inference.makesTrue() ? " +" : " -") + toString(inference.candidate);
        }
    }
    return lines;
}

/// The one step of this technique; the test fails if there are more or none.
inline Deduction onlyStep(Technique technique, const Position& position)
{
    const std::vector<Deduction> steps = findAll(technique, position);
    EXPECT_EQ(steps.size(), 1U);
    return steps.at(0);
}

} // namespace wings
