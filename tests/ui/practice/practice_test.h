#pragma once

#include "tests/ui/support/window_test.h"
#include "tutor/quiz/reasons.h"
#include "ui/pages/practice/question_panel.h"

namespace wings {

class PracticeTest : public WindowTest {
protected:
    void practise(const Practise& request)
    {
        window().open(request);
        awaitQuestion();
    }

    void awaitQuestion()
    {
        ASSERT_TRUE(eventually([&] { return visible<QuestionPanel>() != nullptr; }));
    }

    Question question() { return visible<QuestionPanel>()->exercise().question(); }

    /// Clicks an answer in, and checks it. In a search, the cells are checked first.
    void give(const Answer& answer)
    {
        for (const Cell cell : answer.cells) {
            click(cell);
        }
        if (!answer.cells.empty() && !answer.strikes.empty()) {
            click("Check");
        }
        for (const Candidate strike : answer.strikes.list()) {
            click(strike);
        }
        if (answer.forced) {
            click(*answer.forced);
        }
        if (answer.call == Judgement::Correct) {
            click("Real");
        } else if (answer.call) {
            click("Fake");
            click(appearance().plain(labelOf(*answer.call, question())));
        }
        click("Check");
    }

    /// The right answer with one thing changed.
    static Answer wrongAnswer(const Question& question)
    {
        Answer answer = rightAnswer(question);
        const Deduction& wing = question.wing;
        if (answer.call) {
            answer.call = answer.call == Judgement::Correct ? reasonsFor(question).front()
                                                            : Judgement::Correct;
        } else if (answer.forced) {
            answer.forced = question.supposed;
        } else if (answer.strikes.empty()) {
            answer.cells.insert((allCells - wing.zone - wing.cells).first());
        } else {
            const Cell cell = (question.position.emptyCells() - wing.zone - wing.cells).first();
            answer.strikes.insert({cell, question.position.candidates(cell).first()});
        }
        return answer;
    }

    std::vector<Attempt> attempts() { return store().attempts().latest(100); }
};

} // namespace wings
