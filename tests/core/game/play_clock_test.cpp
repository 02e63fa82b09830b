#include "tutor/review/move_log.h"

#include <gtest/gtest.h>

namespace wings {
namespace {

using namespace std::chrono_literals;

TEST(ReviewClock, CountsNeitherAPauseNorTheSleepOfTheComputer)
{
    const QDateTime start = QDateTime::fromSecsSinceEpoch(1000);
    PlayClock clock(10s);
    clock.setRunning(true, start);
    clock.setRunning(false, start.addSecs(2));
    clock.advanceTo(start.addSecs(4));
    clock.setRunning(true, start.addSecs(100));
    clock.advanceTo(start.addSecs(101));
    EXPECT_EQ(clock.played(), 13s);
    clock.advanceTo(start.addSecs(9000));
    EXPECT_EQ(clock.played(), 18s);
    clock.advanceTo(start);
    EXPECT_EQ(clock.played(), 18s);
}

} // namespace
} // namespace wings
