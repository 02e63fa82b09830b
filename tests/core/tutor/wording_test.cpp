#include "tests/core/tutor/told.h"

#include "text/tr.h"

namespace wings {
namespace {

TEST(Wording, FollowsTheChoiceOfCellNamesAndRoles)
{
    const Prose prose = say("%1 sees the {pivot} in %2. {Wings} too.", cell("r3c6"), House::row(2));
    EXPECT_EQ(Wording().plain(prose), "r3c6 sees the pivot in row 3. Wings too.");
    EXPECT_EQ((Wording{CellNames::Lettered, RoleNames::HingePincer}.plain(prose)),
              "C6 sees the hinge in row C. Pincers too.");
    EXPECT_EQ(Wording{CellNames::Spoken}.plain(prose),
              "Row 3, column 6 sees the pivot in row 3. Wings too.");
}

TEST(Wording, SpansCarryTheirCellsEmphasisAndTerms)
{
    const std::vector<Span> spans = Wording().spans(Prose("**r1c2** [sees](see) {box 9}"));
    ASSERT_EQ(spans.size(), 5U);
    EXPECT_TRUE(spans[0].bold);
    EXPECT_EQ(spans[0].cells, cells({"r1c2"}));
    EXPECT_FALSE(spans[2].bold);
    EXPECT_EQ(spans[2].text, "sees");
    EXPECT_EQ(spans[2].term, "see");
    EXPECT_EQ(spans[4].cells, House::box(8).cells());
}

TEST(Wording, PartsAListOfSpokenNamesBySemicolons)
{
    EXPECT_EQ(Wording{CellNames::Spoken}.plain(say("See %1", cells({"r1c1", "r1c2", "r1c3"}))),
              "See row 1, column 1; row 1, column 2 and row 1, column 3");
}

TEST(Wording, LeavesWhatIsNoTokenAsItIs)
{
    const Wording lettered{CellNames::Lettered};
    for (const char* text :
         {"5r1c1 r1c12 r0c1 r1c", "{} {x} {row 0} {0r1c1} {box 1", "a * b [] [a", "r"}) {
        EXPECT_EQ(lettered.plain(Prose(text)), text);
    }
    EXPECT_EQ(lettered.plain(Prose("{{5r1c2}} [[a]](b) [c]() (r2c3)")),
              "{5 in A2} [a](b) c() (B3)");
}

TEST(Wording, ALinkMayHoldARole)
{
    const std::vector<Span> spans =
        Wording{.roleNames = RoleNames::HingePincer}.spans(Prose("[{Pivot}]"));
    ASSERT_EQ(spans.size(), 1U);
    EXPECT_EQ(spans[0].text, "Hinge");
    EXPECT_EQ(spans[0].term, "pivot");
}

TEST(Tr, ChoosesTheEnglishFormForACount)
{
    EXPECT_EQ(Tr::tr("%n cell(s) (is|are) left (so far)", nullptr, 1), "1 cell is left (so far)");
    EXPECT_EQ(Tr::tr("%n cell(s) (is|are) left", nullptr, 0), "0 cells are left");
    EXPECT_EQ(Tr::tr("%n miss(es)", nullptr, 2), "2 misses");
    EXPECT_EQ(Tr::tr("(of cell(s)) (|all )(a|b|c) (", nullptr, 2), "(of cells) all (a|b|c) (");
}

TEST(Prose, ListsReadAsEnglish)
{
    EXPECT_EQ(told(oneOf(digits("358"))), "3, 5 or 8");
    EXPECT_EQ(told(say("%1", candidates({"5r1c1", "5r1c2", "7r2c2"}))),
              "the 5 in r1c1 and r1c2, and the 7 in r2c2");
}

} // namespace
} // namespace wings
