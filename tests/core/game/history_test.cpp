#include "tutor/game/history.h"

#include <gmock/gmock.h>

namespace wings {
namespace {

using testing::ElementsAre;

TEST(History, AStepAfterUndoForgetsWhatWasUndone)
{
    History<int> history({1, 2, 3}, 2);
    history.undo();
    history.undo();
    history.redo();
    history.record(4);
    EXPECT_THAT(std::vector(history.states().begin(), history.states().end()),
                ElementsAre(1, 2, 4));
    EXPECT_EQ(history.cursor(), 2);
    EXPECT_FALSE(history.canRedo());
}

TEST(History, StopsAtBothEnds)
{
    History<int> history(1);
    history.record(2);
    history.redo();
    EXPECT_EQ(history.current(), 2);
    history.undo();
    history.undo();
    EXPECT_EQ(history.current(), 1);
    EXPECT_FALSE(history.canUndo());
}

TEST(History, AnAmendmentIsNoStepAndKeepsWhatWasUndone)
{
    History<int> history({1, 2}, 0);
    history.amend() = 5;
    EXPECT_FALSE(history.canUndo());
    history.redo();
    EXPECT_EQ(history.current(), 2);
    history.undo();
    EXPECT_EQ(history.current(), 5);
}

} // namespace
} // namespace wings
