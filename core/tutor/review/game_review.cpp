#include "tutor/review/game_review.h"

#include "solve/path.h"
#include "solve/solutions.h"
#include "techniques/catalogue.h"
#include "tutor/course/lesson.h"
#include "tutor/quiz/difficulty.h"
#include "tutor/review/impasses.h"
#include "tutor/review/mistakes.h"

#include <algorithm>
#include <set>

namespace wings {
namespace {

constexpr PlayTime shortestLongPause = std::chrono::seconds(90);
constexpr std::size_t mostPausesTold = 3;

std::optional<Position> solutionOf(const Position& start)
{
    const std::optional<Position> ofGivens = uniqueSolution(start.givensOnly());
    return ofGivens ? ofGivens : uniqueSolution(start);
}

std::vector<Moment> longPausesOf(const Replay& replay, const std::vector<Moment>& impasses)
{
    std::vector<Moment> pauses;
    for (int move = 1; move < replay.size(); ++move) {
        const Standing& standing = replay.standings[move - 1];
        const PlayTime length = durationOf(replay.between(move - 1, move)).value_or(PlayTime());
        const auto isSearching = [&](const Moment& impasse) {
            return impasse.first < move && move <= impasse.last;
        };
        // The time may have gone on reading the help, or on looking for a mistake.
        if (length < shortestLongPause || replay.moves[move - 1].isHelp() ||
            !standing.faults().empty() || std::ranges::any_of(impasses, isSearching)) {
            continue;
        }
        if (const std::vector<Deduction> basics = findBasics(standing.sound); !basics.empty()) {
            pauses.push_back(
                {LongPause{length}, move - 1, move, Reasoning{standing.sound, basics.front()}});
        }
    }
    std::ranges::stable_sort(pauses, std::greater(), [](const Moment& pause) {
        return std::get<LongPause>(pause.event).length;
    });
    pauses.resize(std::min(pauses.size(), mostPausesTold));
    return pauses;
}

/// The cells whose present entries were made by the coach.
CellSet coachsEntries(const Replay& replay)
{
    std::vector<CellSet> cells(replay.size());
    for (int move = 1; move < replay.size(); ++move) {
        const Standing& standing = replay.standings[move];
        const CellSet filled = standing.sound.filledCells();
        const CellSet fresh = filled - replay.standings[move - 1].sound.filledCells();
        const bool isCoachs = replay.authorOf(move) == Actor::Coach;
        cells[move] = standing.origin < move
                          ? cells[standing.origin]
                          : (cells[move - 1] & filled) | (isCoachs ? fresh : CellSet());
    }
    return cells.back();
}

/// The last run of moves from which the basics were enough.
std::optional<Moment> finishOf(const Replay& replay, const std::vector<Moment>& impasses)
{
    const int last = replay.size() - 1;
    const int first = impasses.empty() ? 0 : impasses.back().last;
    Position board = replay.standings[first].sound;
    if (!impasses.empty() && impasses.back().reasoning) {
        board.strike(impasses.back().reasoning->step.strikes);
    }
    const Path routine = routineSteps(board);
    if (board.isFull() || !routine.end.isFull()) {
        return std::nullopt;
    }
    const auto isSingle = [](const Deduction& step) { return step.placement.has_value(); };
    return Moment{Finish{board.emptyCells().size(),
                         (board.emptyCells() & coachsEntries(replay)).size(),
                         std::ranges::all_of(routine.steps, isSingle), impasses.empty()},
                  first, last};
}

/// Whether to tell this moment of an unfinished game would show what is still to be found.
bool givesAway(const Moment& moment, const Replay& replay)
{
    CellSet solved;
    for (const Standing& standing : replay.standings) {
        solved |= standing.sound.filledCells();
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
         impasse->deed != Deed())) {
        return false;
    }
    const auto& [position, step, leadUp] = *moment.reasoning;
    const Position& board = replay.standings.back().sound;
    return !solved.containsAll(position.filledCells()) ||
           (step.placement ? !solved.contains(step.placement->cell)
                           : !(step.strikes & board.candidatesIn(allCells)).empty());
}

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
    } else if (const std::optional<Moment> finish = finishOf(replay, impasses)) {
        moments.push_back(*finish);
    }

    return moments;
}

std::optional<Attempt> attemptAt(const Moment& moment, const QDateTime& now)
{
    const auto& impasse = std::get<Impasse>(moment.event);
    const auto& [position, step, leadUp] = moment.reasoning.value();
    // One who never came to the end of the basics was never faced with the wing.
    if (tierOf(step.technique) != Tier::Wing || impasse.actor == Actor::Unknown ||
        (impasse.isEarly && impasse.outcome == Impasse::Outcome::Unexplained)) {
        return std::nullopt;
    }
    const Skill skill{step.technique, QuestionKind::Find};
    return Attempt{
        .time = now,
        .skill = skill,
        .difficulty = difficultyOf({.plan = {skill}, .position = position, .wing = step}),
        .judgement = impasse.isUsed() ? Judgement::Correct : Judgement::MissedWing,
        .hints = impasse.outcome == Impasse::Outcome::Shown ? wholeArgumentRungs : impasse.rung,
        .duration = impasse.searched.value_or(PlayTime()),
        .source = AttemptSource::Play,
        .position = position};
}

} // namespace

bool GameReview::isFinishedByCoach() const
{
    return isSolved() && moves.back().actor == Actor::Coach && moves.size() > 1 &&
           moves[moves.size() - 2].position.emptyCells().size() > 1;
}

bool GameReview::isRecorded() const
{
    return std::ranges::count(moves, Actor::Unknown, &GameMove::actor) == 0;
}

bool GameReview::isUnaided() const
{
    return std::ranges::all_of(
        moves, [](const GameMove& move) { return move.actor == Actor::Learner && !move.isHelp(); });
}

int GameReview::hints() const
{
    return static_cast<int>(std::ranges::count(moves, GameMove::Kind::Hint, &GameMove::kind));
}

std::vector<Moment> GameReview::impassesPassed() const
{
    std::vector<Moment> passed;
    std::ranges::copy_if(moments, std::back_inserter(passed), [](const Moment& moment) {
        const auto* impasse = std::get_if<Impasse>(&moment.event);
        return impasse && impasse->outcome != Impasse::Outcome::Open && !impasse->isTakenBack;
    });
    std::ranges::stable_sort(passed, {}, &Moment::last);
    return passed;
}

std::optional<PlayTime> GameReview::timeOf(int move) const
{
    return duration ? durationOf(std::span(moves).first(move + 1)) : std::nullopt;
}

GameReview reviewGame(GameMoves log, PlayTime now)
{
    assert(!log.empty());
    GameReview review{.start = startOfLastGame(log)};
    review.wasSolvedBefore = std::ranges::any_of(log.first(review.start), solves);
    std::vector<GameMove>& moves = review.moves;
    moves.assign(log.begin() + review.start, log.end());
    // Whatever led to the first board is no part of this game.
    moves.front().kind = GameMove::Kind::Start;
    moves.front().actor = Actor::Learner;
    // Help that a second window logged has that window's board.
    for (std::size_t index = 1; index < moves.size(); ++index) {
        const Position& before = moves[index - 1].position;
        if (moves[index].isHelp()) {
            moves[index].position = before;
            moves[index].blank = moves[index - 1].blank;
        } else if (moves[index].actor == Actor::Coach) {
            review.filledByCoach |= moves[index].position.filledCells() - before.filledCells();
        }
    }
    if (GameMove present = moves.back(); !solves(present) && present.time && *present.time < now) {
        moves.push_back({.time = now, .position = present.position, .blank = present.blank});
    }
    review.duration = durationOf(moves);
    if (const std::optional<Position> solution = solutionOf(moves.front().position)) {
        review.isJudged = true;
        review.moments = momentsOf(Replay(moves, *solution));
    }
    return review;
}

std::vector<PlayAttempt> attemptsIn(const GameReview& review, const QDateTime& now)
{
    if (review.wasSolvedBefore) {
        return {};
    }
    std::vector<PlayAttempt> attempts;
    std::set<Technique> missed;
    for (const Moment& moment : review.impassesPassed()) {
        const std::optional<Attempt> attempt = attemptAt(moment, now);
        if (attempt && (attempt->isRight() || missed.insert(attempt->skill.technique).second)) {
            attempts.push_back({review.start + moment.last, *attempt});
        }
    }
    return attempts;
}

int starsFor(const GameReview& review)
{
    int stars = course::mostStars;
    for (const Moment& moment : review.impassesPassed()) {
        const auto& impasse = std::get<Impasse>(moment.event);
        if (impasse.outcome != Impasse::Outcome::Found) {
            stars = std::min(stars, impasse.isUsed() ? course::mostStars - 1 : 1);
        }
    }
    return stars;
}

} // namespace wings
