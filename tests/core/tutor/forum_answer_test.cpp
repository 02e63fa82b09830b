#include "tutor/patterns/forum_answer.h"

#include "solve/easiest.h"
#include "solve/generator.h"
#include "techniques/catalogue.h"
#include "tests/core/tutor/told.h"
#include "tests/support/coached_puzzles.h"
#include "tests/support/patterns.h"
#include "tutor/patterns/names.h"

#include <set>

namespace wings {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// On the Y-Wing that routine steps lead to from the start of its puzzle.
std::string answerFrom(const Position& posted, ForumForm form = ForumForm::Whole)
{
    const Position position = coached::position(coached::atYWing);
    return forumAnswer(posted, position, findWings(position).front(), form).toStdString();
}

TEST(ForumAnswer, NamesThePatternFirstAndKeepsItsGridInACodeBlock)
{
    Position position = boxWingDiagram();
    position.strike(candidates({"5r5c3", "5r6c3", "5r8c1", "5r9c1"}));
    const QString answer = forumAnswer(position, position, findWings(position).front());
    const QStringList lines = answer.split(u'\n');
    EXPECT_EQ(lines[0], "**Y-Wing: strikes the 5 in r7c1**");
    EXPECT_EQ(lines[2], "r4c3 is 3 or 8, and whichever it is, r6c1 or r9c3 is 5.");
    EXPECT_EQ(lines[4], "    (5=3)r6c1 - (3=8)r4c3 - (8=5)r9c3 => r7c1<>5");
    EXPECT_EQ(lines.filter("    | ").size(), 9);
    EXPECT_THAT(lines[lines.size() - 2].toStdString(), StartsWith("[Open this position](https://"));
}

TEST(ForumAnswer, ListsWhatComesFirstOnThePostersBoard)
{
    const std::string answer = answerFrom(coached::position(coached::yWing));
    EXPECT_THAT(answer, StartsWith("First, from your board:\n\n1. Fill in r"));
    EXPECT_THAT(answer, HasSubstr("r1c1=5"));
    EXPECT_THAT(answer, HasSubstr("Pointing step: Every place"));
    EXPECT_THAT(answer, Not(HasSubstr("Not proved")));
}

TEST(ForumAnswer, OwnsUpToRepairsAndToWhatItCannotProve)
{
    Position faulty = coached::position(coached::atYWing);
    faulty.place(candidate("7r1c4"));
    faulty.strike(candidate("3r2c8"));
    EXPECT_THAT(answerFrom(faulty),
                HasSubstr("1. Take out the 7 in r1c4\n2. Put back the 3 in r2c8"));

    const Position posted = diagram({{"r4c3", "378"}, {"r6c1", "35"}, {"r9c3", "58"}});
    EXPECT_THAT(
        forumAnswer(posted, boxWingDiagram(), findWings(boxWingDiagram()).front()).toStdString(),
        HasSubstr("Not proved here: r4c3 is not 7"));
}

TEST(ForumAnswer, AnswersForEveryStepOfAPath)
{
    const Position posted = coached::position(coached::skyscraper);
    Position position = posted;
    for (const Deduction& step : solvingPath(posted).steps) {
        const std::string answer = forumAnswer(posted, position, step).toStdString();
        EXPECT_THAT(answer, HasSubstr("**" + told(headlineOf(step)) + "**"));
        EXPECT_THAT(answer, Not(ContainsPattern("Not proved|[{}%]")));
        apply(step, position);
    }
}

TEST(ForumAnswer, EveryCaseEndsOnTheStrikeOrAContradiction)
{
    std::set<Technique> met;
    for (std::uint64_t number = 0; number < 80; ++number) {
        Random random = Random::forItem(1, number);
        const Position stall = summarise(randomPuzzle(random).puzzle, Technique::Jellyfish).end;
        std::vector<Deduction> steps = findEveryWing(stall);
        std::ranges::copy(findAll(Technique::Net, stall), std::back_inserter(steps));
        for (const Deduction& step : steps) {
            for (const QString& line : proofLines(stall, step).filter("If ")) {
                met.insert(step.technique);
                EXPECT_THAT(line.toStdString(),
                            ContainsPattern(" -> .*((is|are) not [1-9]|cannot be)$"));
            }
        }
    }
    EXPECT_THAT(met,
                testing::IsSupersetOf({Technique::XyzWing, Technique::WxyzWing, Technique::Net}));
}

TEST(ForumAnswer, AHintNamesNoCellOutsideItsSpoilers)
{
    const std::string hint = answerFrom(coached::position(coached::yWing), ForumForm::Hint);
    EXPECT_THAT(hint, HasSubstr("**Hint: Y-Wing**"));
    EXPECT_THAT(hint, HasSubstr(">!Y-Wing: strikes the 9 in r4c2 and r6c2!<"));
    for (const QString& line : QString::fromStdString(hint).split(u'\n')) {
        if (!line.startsWith(">!") || !line.endsWith("!<")) {
            EXPECT_THAT(line.toStdString(), Not(ContainsPattern(R"(r\dc\d|\||http)")));
        }
    }
}

} // namespace
} // namespace wings
