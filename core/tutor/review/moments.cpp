#include "tutor/review/moments.h"

#include "techniques/catalogue.h"
#include "tutor/patterns/basic_stage.h"
#include "tutor/review/reasons.h"
#include "tutor/review/replay.h"

#include <algorithm>
#include <functional>
#include <iterator>

// A review reads a game's log as a few moments that mattered. Replay first sorts each board into
// what is right and what is wrong, so that a mistake does not hide the good moves made around it.
// Then:
//
//   Impasse     the basics ran out, and some move got past that (impasses.cpp)
//   Mistake     a wrong entry or strike, with the wrong entries that it led to
//   LongPause   a long wait for a basic step, outside any impasse
//
// In an unfinished game, a moment is withheld if to tell it would show something yet to be found.
namespace wings {
namespace {

Mistake& mistakeIn(Moment& moment)
{
    return std::get<Mistake>(moment.event);
}

Moment momentOfMistake(const Replay& replay, int move, Candidate candidate)
{
    const auto [cell, digit] = candidate;
    Position board = replay.boards[move].sound;
    Mistake mistake{candidate, !replay.truth.contains(candidate)};
    if (const CellSet same = peers(cell) & board.values().cellsWith(digit); !same.empty()) {
        mistake.clash = same.first();
        return {mistake, move, move};
    }
    // It may have been struck long before, and then entered all the same.
    board.setCandidates(cell, board.candidates(cell) | digit);
    return {mistake, move, move,
            reasonToDecide(board, candidate, !mistake.isEntry, replay.madeFor())};
}

/// Whether the mistakes on the board made a wrong entry look right.
bool followsFromMistakes(const Replay& replay, int move, Candidate entry)
{
    const Position& before = replay.boards[move - 1].written;
    return !replay.truth.contains(entry) &&
           (singlesOf(before) | singlesOf(replay.moves[move - 1].position)).contains(entry);
}

void noteMending(std::vector<Moment>& moments, const Replay& replay, int move)
{
    for (Moment& moment : moments) {
        Mistake& mistake = mistakeIn(moment);
        if (replay.boards[move].faults.contains(mistake.candidate)) {
            mistake.mender.reset();
        } else if (!mistake.mender) {
            mistake.mender = replay.moves[move].actor;
        }
    }
}

/// Each wrong entry and wrong strike, once. An entry that an earlier mistake left looking like a
/// single is counted with that mistake.
std::vector<Moment> mistakesOf(const Replay& replay)
{
    std::vector<Moment> moments;
    CandidateSet seen = replay.boards.front().faults;
    for (int move = 1; move < replay.size(); ++move) {
        noteMending(moments, replay, move);
        const CandidateSet faults = replay.boards[move].faults;
        for (const Candidate fault : (faults - seen).list()) {
            const auto cause = std::ranges::find_if(moments, [&](Moment& moment) {
                return moment.first < move && !mistakeIn(moment).mender;
            });
            if (cause != moments.end() && followsFromMistakes(replay, move, fault)) {
                ++mistakeIn(*cause).furtherWrongEntries;
            } else {
                moments.push_back(momentOfMistake(replay, move, fault));
            }
        }
        seen = seen | faults;
    }
    return moments;
}

constexpr PlayTime shortestLongPause = std::chrono::seconds(90);
constexpr std::size_t mostPausesTold = 3;

std::vector<Moment> longPausesOf(const Replay& replay, const std::vector<Moment>& impasses)
{
    std::vector<Moment> pauses;
    for (int move = 1; move < replay.size(); ++move) {
        const CheckedBoard& checked = replay.boards[move - 1];
        const PlayTime length = replay.timeBetween(move - 1, move).value_or(PlayTime());
        const auto isSearching = [&](const Moment& impasse) {
            return impasse.first < move && move <= impasse.last;
        };
        // The time may have gone on reading the help, or on looking for a mistake.
        if (length < shortestLongPause || replay.moves[move - 1].isHelp() ||
            !checked.faults.empty() || std::ranges::any_of(impasses, isSearching)) {
            continue;
        }
        if (const std::vector<Deduction> basics = findBasics(checked.sound); !basics.empty()) {
            pauses.push_back(
                {LongPause{length}, move - 1, move, Reasoning{checked.sound, basics.front()}});
        }
    }
    std::ranges::stable_sort(pauses, std::greater(), [](const Moment& pause) {
        return std::get<LongPause>(pause.event).length;
    });
    pauses.resize(std::min(pauses.size(), mostPausesTold));
    return pauses;
}

/// Whether to tell this moment of an unfinished game would show what is still to be found.
bool givesAway(const Moment& moment, const Replay& replay)
{
    CellSet solved;
    for (const CheckedBoard& checked : replay.boards) {
        solved |= checked.sound.filledCells();
    }
    if (const auto* mistake = std::get_if<Mistake>(&moment.event);
        mistake &&
        (!mistake->mender || (!mistake->isEntry && !solved.contains(mistake->candidate.cell)))) {
        return true;
    }
    const auto* impasse = std::get_if<Impasse>(&moment.event);
    // A step that the learner has made, or has been shown, is no secret.
    if (!moment.reasoning ||
        (impasse != nullptr && impasse->outcome != Impasse::Outcome::Unexplained &&
         impasse->effect != MoveEffect())) {
        return false;
    }
    const auto& [position, step, leadUp] = *moment.reasoning;
    const Position& board = replay.boards.back().sound;
    return !solved.containsAll(position.filledCells()) ||
           (step.placement ? !solved.contains(step.placement->cell)
                           : !(step.strikes & board.candidatesIn(allCells)).empty());
}

} // namespace

std::vector<Moment> momentsOf(const Replay& replay)
{
    const std::vector<Moment> impasses = impassesOf(replay);
    std::vector<Moment> moments = longPausesOf(replay, impasses);
    std::ranges::move(mistakesOf(replay), std::back_inserter(moments));
    moments.insert(moments.end(), impasses.begin(), impasses.end());
    std::ranges::stable_sort(moments, {}, &Moment::first);
    if (!solves(replay.moves.back())) {
        for (Moment& moment : moments) {
            moment.isWithheld = moment.isWithheld || givesAway(moment, replay);
        }
    }
    return moments;
}

} // namespace wings
