#include "tests/support/grids.h"

#include <gtest/gtest.h>

namespace wings {
namespace {

TEST(Grid, ACellSeesItsRowColumnAndBoxButNoDiagonal)
{
    EXPECT_EQ(peers(cell("r5c5")).size(), 20);
    EXPECT_TRUE(sees(cell("r5c5"), cell("r4c4")));
    EXPECT_FALSE(sees(cell("r5c5"), cell("r3c3")));
    EXPECT_FALSE(sees(cell("r5c5"), cell("r5c5")));
    EXPECT_EQ(commonPeers(cells({"r1c1", "r9c9"})), cells({"r1c9", "r9c1"}));
}

TEST(Grid, ASharedHouseIsALineForChoice)
{
    EXPECT_EQ(sharedHouse(cells({"r1c1", "r1c2"})), House::row(0));
    EXPECT_EQ(sharedHouse(cells({"r1c1", "r2c2"})), House::box(0));
    EXPECT_EQ(sharedHouse(cells({"r1c1", "r4c2"})), std::nullopt);
}

TEST(Grid, SetsIterateInOrderAcrossTheirWords)
{
    const CellSet set = cells({"r9c9", "r1c1", "r8c1", "r8c2"});
    EXPECT_EQ(std::vector(set.begin(), set.end()),
              (std::vector{cell("r1c1"), cell("r8c1"), cell("r8c2"), cell("r9c9")}));
    EXPECT_EQ(set.last(), cell("r9c9"));
}

TEST(Position, ErasingAnEntryGivesBackWhatItRemoved)
{
    Position position;
    position.give(candidate("5r2c7"));
    const Position before = position;
    position.place(candidate("5r1c1"));
    EXPECT_FALSE(position.has(candidate("5r9c1")));
    position.erase(cell("r1c1"));
    EXPECT_EQ(position, before);
}

TEST(Notation, ALibraryLineKeepsEntriesAndMarks)
{
    Position position = diagram({{"r2c2", "147"}});
    position.give(candidate("5r1c1"));
    position.place(candidate("6r9c9"));
    EXPECT_EQ(parsePosition(toLibraryLine(position)), position);
}

TEST(Notation, RefusesWhatIsNotExactlyAPosition)
{
    EXPECT_FALSE(parsePosition(std::string(80, '.')));
    EXPECT_FALSE(parsePosition(std::string(82, '.')));
    EXPECT_FALSE(parsePosition(":0000:x:" + std::string(81, '.') + ":10::"));
    EXPECT_FALSE(parseCell("r0c1"));
}

} // namespace
} // namespace wings
