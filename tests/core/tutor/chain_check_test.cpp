#include "techniques/catalogue.h"
#include "tests/core/tutor/told.h"
#include "tutor/judge/chain_check.h"
#include "tutor/patterns/forum_answer.h"

namespace wings {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

WrittenChain written(const char* text)
{
    return std::get<WrittenChain>(readEureka(QString::fromUtf8(text)));
}

std::string complaintAbout(const char* text)
{
    return std::get<QString>(readEureka(text)).toStdString();
}

constexpr const char* yWingLine = "(5=3)r6c1 - (3=8)r4c3 - (8=5)r9c3";

TEST(Eureka, ReadsTheWaysThatForumsWriteAChain)
{
    for (const char* text : {"(5=3)r6c1-(3=8)r4c3-(8=5)r9c3 => r7c1<>5",
                             "XY-Wing: (5=3)R6C1 – (3=8)R4C3 – (8=5)R9C3 ⇒ -5r7c1.",
                             "`5r6c1 = 3r6c1 - r4c3 = 8r4c3 - 8r9c3 = 5r9c3 -> - (5)r7c1`",
                             "b4p7(5=3) - b4p3(3=8) -\n r9c3(8=5) => r7c1 != 5"}) {
        const WrittenChain chain = written(text);
        EXPECT_EQ(eurekaOf(chain.nodes, chain.strikes), QString(yWingLine) + " => r7c1<>5") << text;
        EXPECT_THAT(chain.eitherOrs, testing::ElementsAre(true, false, true, false, true));
    }
    EXPECT_EQ(eurekaOf(written("(1)r2c5=r2c1-r4c1|r5c1=(1)r5c23").nodes),
              "(1)r2c5 = (1)r2c1 - (1)r45c1 = (1)r5c23");
}

TEST(Eureka, NamesWhatItCannotRead)
{
    EXPECT_THAT(complaintAbout("(5=3)r6c1 - (3)r0c3"), HasSubstr("(3)r0c3"));
    EXPECT_THAT(complaintAbout("r6c1=r6c2"), HasSubstr("has no digit"));
    EXPECT_THAT(complaintAbout("(1=234)r1c123"), HasSubstr("several digits"));
}

TEST(ChainCheck, ListsTheStrikesOfASoundChainAndNamesIt)
{
    const ChainCheck found = checkChain(boxWingDiagram(), written(yWingLine));
    EXPECT_EQ(found.mood, Mood::Good);
    EXPECT_EQ(found.strikes, candidates({"5r5c3", "5r6c3", "5r7c1", "5r8c1", "5r9c1"}));
    EXPECT_EQ(found.step->technique, Technique::YWing);
    EXPECT_EQ(found.scene.links.size(), 5U);
    EXPECT_EQ(
        checkChain(boxWingDiagram(), written("5r7c1-(5=3)r6c1-(3=8)r4c3-(8=5)r9c3-5r7c1")).strikes,
        found.strikes);
}

TEST(ChainCheck, ShowsTheFirstBadLinkAndWhatSpoilsIt)
{
    Position position = boxWingDiagram();
    position.setCandidates(cell("r4c3"), digits("378"));
    const auto flawIn = [&](const char* text) {
        const ChainCheck found = checkChain(position, written(text));
        EXPECT_EQ(found.mood, Mood::Bad);
        EXPECT_TRUE(found.strikes.empty());
        return told(found.text);
    };
    EXPECT_THAT(flawIn(yWingLine), HasSubstr("r4c3 can also be 7"));
    EXPECT_THAT(flawIn("(3=5)r6c1 - (5=8)r9c3 - (8=3)r4c3"), HasSubstr("r6c1 does not see r9c3"));
    EXPECT_THAT(flawIn("(5)r1c1 = (5)r1c9"), HasSubstr("of row 1 can also be in r1c2"));
    EXPECT_THAT(flawIn("(5=3)r6c1 - (3)r4c3 - (8)r4c3"), HasSubstr("says nothing"));
    EXPECT_THAT(flawIn("(5=4)r6c1"), HasSubstr("r6c1 has no candidate 4"));
}

TEST(ChainCheck, TurnsDownAStrikeThatOnlyOneEndMakes)
{
    const ChainCheck found =
        checkChain(boxWingDiagram(), written("(5=3)r6c1-(3=8)r4c3-(8=5)r9c3 => r6c9<>5"));
    EXPECT_EQ(found.mood, Mood::Bad);
    EXPECT_THAT(told(found.text), HasSubstr("stands if only r9c3 is 5"));
}

TEST(ChainCheck, ClicksThatMakeNoLinkMakeAGroupWhereTheyCan)
{
    Position position;
    position.strike(CandidateSet(Digit(1), House::row(0).cells() - cells({"r1c1", "r1c5"})));
    position.strike(
        CandidateSet(Digit(1), House::row(4).cells() - cells({"r5c1", "r5c4", "r5c5"})));
    const auto clicking = [&](std::initializer_list<const char*> names) {
        Chain nodes;
        for (const char* name : names) {
            nodes = withPick(position, nodes, candidate(name));
        }
        return eurekaOf(nodes);
    };
    EXPECT_EQ(clicking({"1r1c5", "1r1c1", "1r5c1", "1r5c4", "1r5c5"}),
              "(1)r1c5 = (1)r1c1 - (1)r5c1 = (1)r5c45");
    EXPECT_EQ(clicking({"1r5c4", "1r5c5", "1r5c1"}), "(1)r5c45 = (1)r5c1");
    EXPECT_EQ(clicking({"1r1c5", "1r1c1", "1r1c1"}), "(1)r1c5");
}

TEST(ChainCheck, ARingStrikesAlongEachNotBoth)
{
    const Position ring = diagram({{"r1c1", "12"}, {"r1c5", "23"}, {"r5c5", "34"}, {"r5c1", "14"}});
    const ChainCheck found = checkChain(ring, written("(1=2)r1c1-(2=3)r1c5-(3=4)r5c5-(4=1)r5c1"));
    EXPECT_EQ(found.strikes.size(), 4 * 7);
    EXPECT_TRUE(found.strikes.containsAll(candidates({"1r9c1", "2r1c9", "3r9c5", "4r5c9"})));
}

TEST(ForumAnswer, NamesThePatternFirstAndKeepsItsGridInACodeBlock)
{
    Position position = boxWingDiagram();
    position.strike(candidates({"5r5c3", "5r6c3", "5r8c1", "5r9c1"}));
    const QString answer = forumAnswer(position, findWings(position).front());
    const QStringList lines = answer.split(u'\n');
    EXPECT_EQ(lines[0], "**Y-Wing: strikes the 5 in r7c1**");
    EXPECT_EQ(lines[2], "r4c3 is 3 or 8, and whichever it is, r6c1 or r9c3 is 5.");
    EXPECT_EQ(lines[4], QString("    ") + yWingLine + " => r7c1<>5");
    EXPECT_EQ(lines.filter("    | ").size(), 9);
    EXPECT_THAT(lines[lines.size() - 2].toStdString(), StartsWith("[Open this position](https://"));
}

} // namespace
} // namespace wings
