#include "store/dealer.h"
#include "tests/core/store/store_fixture.h"

namespace wings {
namespace {

TEST_F(StoreTest, TheSameDealGivesTheSamePuzzleUntilOneIsKept)
{
    Dealer dealer(*store, 1);
    const Deal deal{Technique::YWing};
    const Position first = dealer.maker(deal)();
    EXPECT_EQ(dealer.maker(deal)(), first);
    EXPECT_NE(Dealer(*store, 2).maker(deal)(), first);
    EXPECT_THAT(dealer.keep(first, deal).name.toStdString(),
                testing::StartsWith("Y-Wing puzzle of"));
    EXPECT_NE(dealer.maker(deal)(), first);
}

TEST_F(StoreTest, OnlyALessonsPuzzleIsResumedInPlaceOfANewDeal)
{
    Dealer dealer(*store, 1);
    const Deal own{Technique::YWing};
    const Deal lesson{.wing = Technique::YWing, .lesson = "a-lesson"};
    dealer.keep(dealer.maker(own)(), own);
    EXPECT_FALSE(dealer.resume(own));
    EXPECT_FALSE(dealer.resume(lesson));
    const PuzzleId dealt = dealer.keep(dealer.maker(lesson)(), lesson).id;
    EXPECT_EQ(dealer.resume(lesson).value().id, dealt);
}

} // namespace
} // namespace wings
