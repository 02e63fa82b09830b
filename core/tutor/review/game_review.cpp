#include "tutor/review/game_review.h"

#include "solve/solutions.h"
#include "techniques/catalogue.h"
#include "tutor/course/lesson.h"
#include "tutor/quiz/question.h"
#include "tutor/review/moments.h"

#include <algorithm>
#include <set>

namespace wings {
namespace {

std::optional<Position> solutionOf(const Position& start)
{
    const std::optional<Position> ofGivens = uniqueSolution(start.givensOnly());
    return ofGivens ? ofGivens : uniqueSolution(start);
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
        .verdict = impasse.isUsed() ? Verdict::Correct : Verdict::MissedWing,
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
    assert(move >= 0 && move < std::ssize(moves));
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
    // Help changes nothing, but a second window may have logged it with a board of its own.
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
