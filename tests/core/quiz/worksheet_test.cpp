#include "tests/core/quiz/quiz_support.h"
#include "tutor/quiz/worksheet.h"

#include <set>

namespace wings {
namespace {

TEST(Worksheet, AMixedOneHasEveryWingUnnamedAndGetsHarder)
{
    const WorksheetOrder order{.count = 12, .seed = 3};
    std::set<Technique> techniques;
    for (int index = 0; index < order.count; ++index) {
        const Question question = worksheetQuestion(order, index);
        EXPECT_FALSE(question.namesTechnique);
        EXPECT_EQ(isFirstWing(question.technique()), index < 5);
        techniques.insert(question.technique());
    }
    EXPECT_EQ(techniques.size(), 12);
    EXPECT_LT(worksheetQuestion(order, 0).plan.difficulty,
              worksheetQuestion(order, 11).plan.difficulty);
}

TEST(Worksheet, TheKeyGivesTheStrikesEachCaseAndATrap)
{
    const Stage key = answerKeyOf(questionAt(boxWing(), {}));
    EXPECT_EQ(textOf(key.title), "Y-Wing: strike the 3 in r1c2, r1c3, r2c4, r2c5 and r2c6");
    EXPECT_THAT(
        textOf(key.text),
        testing::AllOf(
            testing::HasSubstr("Suppose r1c1 is 1."), testing::HasSubstr("Suppose r1c1 is 2."),
            testing::HasSubstr("It does not strike the 3 in r1c4. r1c4 does not see r2c2.")));
}

} // namespace
} // namespace wings
