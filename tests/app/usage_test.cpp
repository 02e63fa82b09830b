#include "tests/app/program.h"
#include "tests/support/patterns.h"

namespace wings {
namespace {

using testing::HasSubstr;

TEST(Usage, EveryCommandIsListedAndHasHelp)
{
    const Outcome overview = runCli("--help");
    EXPECT_EQ(overview.status, 0);
    for (const std::string name :
         {"read", "wings", "explain", "judge", "answer", "solve", "generate", "quiz"}) {
        EXPECT_THAT(overview.output, HasSubstr("\n  " + name + " "));
        const Outcome help = runCli(QString::fromStdString(name) + " --help");
        EXPECT_EQ(help.status, 0);
        EXPECT_THAT(help.output, HasSubstr("Example:\n  wingtutor-cli " + name));
    }
}

TEST(Usage, ShowsTheVersion)
{
    EXPECT_THAT(runCli("--version").output, MatchesPattern("wingtutor-cli .+\\..+\\..+\n"));
}

TEST(Usage, AMistakeIsNamedOnStandardError)
{
    const std::vector<std::pair<QString, std::string>> mistakes{
        {"", "Name a command"},
        {"fly", "“fly”"},
        {"read", "Name a file"},
        {"read - more", "“more”"},
        {"read - --summary", "summary"},
        {"explain - --index 0", "from 1 up"},
        {"generate --count -3", "“-3”"},
        {"generate --seed soon", "“soon”"},
        {"generate --technique x-wing", "xyz-wing"},
        {"quiz --kind essay", "real-or-fake"},
        {"quiz --daily 2027-02-30", "“2027-02-30”"},
        {"quiz --daily 2027-03-14T10:00", "needs a date"},
        {"quiz --daily 2027-03-14 --seed 1", "takes no --seed"},
        {"judge - --wings r1c1,r1c2", "--pivot is missing"},
        {"judge - --pivot r0c1 --wings r1c1,r1c2", "“r0c1”"},
        {"judge - --pivot r2c1 --wings r1c1,r1c2 --strike r3c3", "5r9c7"},
        {"judge - --pivot r2c1 --wings r1c1", "judge --help"},
    };
    for (const auto& [words, cause] : mistakes) {
        const Outcome outcome = runCli(words);
        EXPECT_EQ(outcome.status, 2) << words.toStdString();
        EXPECT_THAT(outcome.errors, HasSubstr(cause));
        EXPECT_EQ(outcome.output, "");
    }
}

TEST(Usage, AFileThatCannotBeOpenedIsNamed)
{
    const Outcome missing = runCli("read no-such-puzzle.txt");
    EXPECT_EQ(missing.status, 1);
    EXPECT_THAT(missing.errors, HasSubstr("no-such-puzzle.txt could not be opened"));
    EXPECT_THAT(runCli("read .").errors, HasSubstr("folder"));
}

} // namespace
} // namespace wings
