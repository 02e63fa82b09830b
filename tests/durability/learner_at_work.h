#pragma once

#include "solve/random.h"
#include "solve/solutions.h"
#include "tests/ui/support/window_test.h"

namespace wings {

/// A learner who answers questions and fills in a puzzle by real input. Each deed gives the values
/// on the board once the window has shown its result, which is the moment it must be safe.
class LearnerAtWork : public WindowTest {
protected:
    void startRound()
    {
        window().open(Practise{{Technique::YWing, QuestionKind::Strike}});
        awaitButton("Check");
    }

    /// Strikes any candidate, right or wrong.
    std::string answer()
    {
        if (button("Next question") != nullptr) {
            click("Next question");
        } else if (button("See how it went") != nullptr) {
            click("See how it went");
            click("Another round");
        }
        awaitButton("Check");
        const Position position = board().scene().position;
        const Cell cell = position.emptyCells().first();
        click(Candidate{cell, position.candidates(cell).first()});
        click("Check");
        EXPECT_EQ(button("Check"), nullptr);
        return toLine(position);
    }

    void openPuzzle(const QString& line)
    {
        paste(line);
        ASSERT_TRUE(waitForText("Your move")) << screenText();
    }

    /// Enters the right digit in an empty cell.
    std::string enterDigit(Random& random)
    {
        const Position before = board().scene().position;
        const Cell cell = random.pick(before.emptyCells());
        click(cell);
        type(QString::number(uniqueSolution(before.givensOnly())->valueAt(cell)->index() + 1));
        EXPECT_TRUE(board().scene().position.valueAt(cell));
        return toLine(board().scene().position);
    }

private:
    void awaitButton(const QString& text)
    {
        ASSERT_TRUE(eventually([&] { return button(text) != nullptr; })) << screenText();
    }
};

} // namespace wings
