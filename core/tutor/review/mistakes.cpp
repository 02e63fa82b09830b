#include "tutor/review/mistakes.h"

#include "tutor/patterns/basic_stage.h"
#include "tutor/review/reasons.h"

#include <algorithm>

namespace wings {
namespace {

Mistake& mistakeIn(Moment& moment)
{
    return std::get<Mistake>(moment.event);
}

Moment momentOfMistake(const Replay& replay, int move, Candidate candidate)
{
    const auto [cell, digit] = candidate;
    Position board = replay.standings[move].sound;
    Mistake mistake{candidate, !replay.truth.contains(candidate), replay.authorOf(move)};
    if (const CellSet same = peers(cell) & board.values().cellsWith(digit); !same.empty()) {
        mistake.clash = same.first();
        return {mistake, move, move};
    }
    // It may have been struck long before, and then entered all the same.
    board.setCandidates(cell, board.candidates(cell) | digit);
    return {mistake, move, move, reasonToDecide(board, candidate, !mistake.isEntry)};
}

/// Whether the mistakes on the board made a wrong entry look right.
bool isSequel(const Replay& replay, int move, Candidate entry)
{
    Position before = replay.standings[move - 1].sound;
    const Standing& standing = replay.standings[move - 1];
    before.strike(standing.wrongStrikes);
    for (const Candidate wrong : standing.wrongEntries.list()) {
        before.place(wrong);
    }
    return !replay.truth.contains(entry) &&
           (singlesOf(before) | singlesOf(replay.moves[move - 1].position)).contains(entry);
}

void noteMending(std::vector<Moment>& moments, const Replay& replay, int move)
{
    for (Moment& moment : moments) {
        Mistake& mistake = mistakeIn(moment);
        if (replay.standings[move].faults().contains(mistake.candidate)) {
            mistake.mender.reset();
        } else if (!mistake.mender) {
            mistake.mender = replay.moves[move].actor;
        }
    }
}

} // namespace

std::vector<Moment> mistakesOf(const Replay& replay)
{
    std::vector<Moment> moments;
    CandidateSet seen = replay.standings.front().faults();
    for (int move = 1; move < replay.size(); ++move) {
        noteMending(moments, replay, move);
        const CandidateSet faults = replay.standings[move].faults();
        for (const Candidate fault : (faults - seen).list()) {
            const auto cause = std::ranges::find_if(moments, [&](Moment& moment) {
                return moment.first < move && !mistakeIn(moment).mender;
            });
            if (cause != moments.end() && isSequel(replay, move, fault)) {
                ++mistakeIn(*cause).sequels;
            } else {
                moments.push_back(momentOfMistake(replay, move, fault));
            }
        }
        seen = seen | faults;
    }
    return moments;
}

} // namespace wings
