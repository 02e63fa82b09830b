#pragma once

#include "solve/solutions.h"
#include "tests/support/coached_puzzles.h"
#include "text/wording.h"
#include "tutor/coach/coach.h"
#include "tutor/review/telling.h"

#include <gmock/gmock.h>

namespace wings {

/// A game that is played through the coach, as the window plays it, with a clock that the test
/// moves.
class ScriptedGame : public testing::Test {
protected:
    void begin(const Position& start) { resume(Game(start)); }
    void begin(std::string_view line) { begin(coached::position(line)); }
    void resume(const Game& game, std::vector<GameMove> moves = {})
    {
        coach.open(game, MoveLog(std::move(moves), [this] { return clock; }));
    }

    void wait(int seconds) { clock += std::chrono::seconds(seconds); }
    const Position& position() const { return coach.game().position(); }
    void enter(Candidate entry)
    {
        wait(1);
        coach.change(&Game::enter, entry);
    }
    void enter(std::string_view entry) { enter(candidate(entry)); }
    void toggle(Candidate mark)
    {
        wait(1);
        coach.change(&Game::toggleMarks, CellSet{mark.cell}, mark.digit);
    }
    void toggle(std::string_view mark) { toggle(candidate(mark)); }
    void undo() { coach.change(&Game::undo); }

    /// Enters, by hand, what the basics give from a position, and writes or strikes no mark.
    void enterBasicsOf(const Position& known)
    {
        for (const Deduction& step : routineSteps(known).steps) {
            if (step.placement) {
                enter(*step.placement);
            }
        }
    }
    void enterBasics() { enterBasicsOf(Position(position())); }

    /// Takes the coach's offer that has this label.
    void take(const QString& label)
    {
        const Advice advice = coach.advice();
        std::vector<Offer> offers = advice.rows;
        offers.insert(offers.end(), advice.secondary.begin(), advice.secondary.end());
        offers.push_back(advice.primary.value());
        const auto found = std::ranges::find(offers, Prose(label), &Offer::label);
        ASSERT_NE(found, offers.end()) << label.toStdString();
        found->action();
    }

    GameReview review() const { return reviewGame(coach.moves(), clock); }

    template <class Event>
    std::vector<Moment> momentsOf() const
    {
        std::vector<Moment> moments = review().moments;
        std::erase_if(
            moments, [](const Moment& each) { return !std::holds_alternative<Event>(each.event); });
        return moments;
    }
    /// The one moment of this kind. It throws, failing the test, if there is none.
    template <class Event>
    Moment momentOf() const
    {
        const std::vector<Moment> moments = momentsOf<Event>();
        EXPECT_EQ(moments.size(), 1U) << told();
        return moments.at(0);
    }
    template <class Event>
    Event the() const
    {
        return std::get<Event>(momentOf<Event>().event);
    }

    /// All that the review says.
    std::string told() const
    {
        const GameReview reviewed = review();
        Prose text = headlineOf(reviewed).addLine(caveatsOf(reviewed));
        for (const Moment& moment : reviewed.moments) {
            const MomentStory story = storyOf(moment, reviewed);
            text.addLine(story.title).addLine(story.gist).addLine(story.text);
        }
        return Wording().plain(text.addLine(upshotOf(reviewed))).toStdString();
    }

    std::vector<Attempt> attempts() const
    {
        std::vector<Attempt> all;
        for (const PlayAttempt& each : attemptsIn(review(), QDateTime::fromSecsSinceEpoch(0))) {
            all.push_back(each.attempt);
        }
        return all;
    }

    PlayTime clock{};
    Coach coach{[](const std::function<Action()>& work) { work()(); }};
};

} // namespace wings
