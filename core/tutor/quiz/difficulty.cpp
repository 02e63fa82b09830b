#include "tutor/quiz/difficulty.h"

#include <algorithm>

namespace wings {
namespace {

/// The hardness at which Medium and Hard begin. Each takes about a third of generated positions.
struct Steps {
    int medium;
    int hard;
};

struct Scale {
    Technique technique;
    Steps shown;
    Steps searched;
};

constexpr std::array<Scale, 5> scales{{
    {Technique::YWing, {6, 8}, {25, 30}},
    {Technique::XyzWing, {5, 7}, {26, 30}},
    {Technique::WWing, {6, 8}, {26, 31}},
    {Technique::WxyzWing, {6, 8}, {26, 31}},
    {Technique::XyChain, {9, 13}, {31, 37}},
}};

bool needsSearch(QuestionKind kind)
{
    return kind == QuestionKind::FindWings || kind == QuestionKind::Find;
}

/// Two for each cell beyond four, which only a chain has.
int lengthOf(CellSet cells)
{
    return 2 * std::max(0, cells.size() - 4);
}

/// The cells where the wing's digit may land.
CellSet holdersOf(const Position& position, const Deduction& wing)
{
    const bool landsInWings = !wing.chain.empty() || !wing.houses.empty();
    return landsInWings ? wing.wings : wing.cells & position.cellsWith(wing.digits.first());
}

} // namespace

CandidateSet decoysOf(const Position& position, const Deduction& wing)
{
    CellSet near;
    for (const Cell holder : holdersOf(position, wing)) {
        near |= peers(holder);
    }
    CandidateSet decoys;
    for (const Digit digit : wing.digits) {
        decoys.insert(digit, (near - wing.cells) & position.cellsWith(digit));
    }
    return decoys - wing.strikes;
}

int hardnessOf(const Question& question)
{
    const Position& position = question.position;
    const Deduction& wing = question.wing;
    const int targets = 2 * (wing.strikes.size() - 1);
    if (needsSearch(question.kind())) {
        return position.cellsOfSize(2).size() + position.emptyCells().size() / 4 + targets +
               lengthOf(wing.cells);
    }
    const int shape = std::min(wing.zone.size() / 2, 2) + lengthOf(wing.cells);
    return decoysOf(position, wing).size() + targets + shape;
}

Difficulty difficultyOf(const Question& question)
{
    const Scale& scale = *std::ranges::find(scales, question.technique(), &Scale::technique);
    const Steps steps = needsSearch(question.kind()) ? scale.searched : scale.shown;
    const int hardness = hardnessOf(question);
    if (hardness >= steps.hard) {
        return Difficulty::Hard;
    }
    return hardness >= steps.medium ? Difficulty::Medium : Difficulty::Easy;
}

} // namespace wings
