#pragma once

#include "tests/support/eventually.h"
#include "tests/support/moves.h"
#include "tests/ui/support/window_test.h"
#include "ui/pages/round_panel.h"

namespace wings {

/// Answers whatever exercise the window shows, by mouse.
class ExerciseTest : public WindowTest {
protected:
    const Exercise& exercise() { return visible<ExercisePanel>()->exercise(); }

    void awaitQuestion()
    {
        ASSERT_TRUE(eventually([&] { return visible<RoundPanel>() && visible<ExercisePanel>(); }));
    }

    Question question()
    {
        const Round& round = visible<RoundPanel>()->round().value();
        return round.entries().at(round.index()).question;
    }

    void make(const std::vector<Move>& moves)
    {
        for (const Move& move : moves) {
            if (const auto* picked = std::get_if<Cell>(&move)) {
                click(*picked);
            } else if (const auto* marked = std::get_if<Candidate>(&move)) {
                click(*marked);
            } else if (const auto* choice = std::get_if<Choice>(&move)) {
                click(appearance().plain(exercise().openTask()->options().at(choice->index).label));
            } else {
                click("Check");
            }
        }
    }

    void answerWrongly() { make(wrongAnswer(exercise().problem())); }

    /// A search comes in parts: the cells of each wing, then its strikes.
    void answerRightly()
    {
        constexpr int mostParts = 40;
        if (button("Try again") != nullptr) {
            click("Try again");
        }
        for (int part = 0; part < mostParts && !exercise().isDone(); ++part) {
            make(exercise().openTask()->solution());
        }
    }
};

} // namespace wings
