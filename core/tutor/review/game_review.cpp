#include "tutor/review/game_review.h"

#include "techniques/catalogue.h"
#include "tutor/course/lesson.h"
#include "tutor/quiz/question.h"
#include "tutor/review/moments.h"

#include <algorithm>
#include <set>

namespace wings {
namespace {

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

bool GameReview::isRecorded() const
{
    return std::ranges::count(moves, Actor::Unknown, &GameMove::actor) == 0;
}

bool GameReview::isUnaided() const
{
    const auto isShown = [](const Moment& moment) {
        return std::get<Impasse>(moment.event).outcome == Impasse::Outcome::Shown;
    };
    return hints() == 0 && std::ranges::none_of(moves, &GameMove::isWarning) &&
           std::ranges::none_of(impassesPassed(), isShown);
}

int GameReview::hints() const
{
    const std::vector<Moment> passed = impassesPassed();
    int count = 0;
    for (int index = 0; index < std::ssize(moves); ++index) {
        const CandidateSet& subject = moves[index].subject;
        const auto isAboutIt = [&](const Moment& made) {
            return made.last < index && !subject.empty() &&
                   std::get<Impasse>(made.event).outcome != Impasse::Outcome::Unexplained &&
                   made.reasoning.value().step.strikes.containsAll(subject);
        };
        count += isNewHint(moves, index) && std::ranges::none_of(passed, isAboutIt) ? 1 : 0;
    }
    return count;
}

std::vector<Moment> GameReview::impassesPassed() const
{
    std::vector<Moment> passed;
    std::ranges::copy_if(moments, std::back_inserter(passed), [](const Moment& moment) {
        const auto* impasse = std::get_if<Impasse>(&moment.event);
        return impasse && impasse->outcome != Impasse::Outcome::Open;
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
        if (moves[index].isHelp()) {
            moves[index].position = moves[index - 1].position;
            moves[index].blank = moves[index - 1].blank;
        }
    }
    if (GameMove present = moves.back(); !solves(present) && present.time && *present.time < now) {
        moves.push_back({.time = now, .position = present.position, .blank = present.blank});
    }
    review.duration = durationOf(moves);
    if (const std::optional<Replay> replay = replayOf(moves)) {
        review.isJudged = true;
        review.moments = momentsOf(*replay);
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
