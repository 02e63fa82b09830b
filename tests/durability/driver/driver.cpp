// A copy of the program for the durability tests to run and kill. It works in the real window on
// the profile in WINGS_PROFILE, and talks in lines:
//
//     it writes `ready`, and reads a seed and a number of deeds;
//     it writes `done VALUES` when the window has acknowledged a deed.
//
// It can also stand for another program, which reads the database or holds it until told to go on.

#include "tests/durability/learner_at_work.h"

#include <iostream>

namespace wings {
namespace {

class Driver : public LearnerAtWork {
protected:
    QString profileFolder() const override { return qEnvironmentVariable("WINGS_PROFILE"); }

    static void repeat(const std::function<std::string(Random&)>& deed)
    {
        std::uint64_t seed = 0;
        int deeds = 0;
        std::cout << "ready\n" << std::flush;
        std::cin >> seed >> deeds;
        Random random(seed);
        for (int count = 0; count < deeds; ++count) {
            const std::string values = deed(random);
            ASSERT_FALSE(HasFailure());
            std::cout << "done " + values + '\n' << std::flush;
        }
    }
};

TEST_F(Driver, Answers)
{
    startRound();
    repeat([this](Random&) { return answer(); });
}

TEST_F(Driver, Edits)
{
    openPuzzle(qEnvironmentVariable("WINGS_PUZZLE"));
    repeat([this](Random& random) { return enterDigit(random); });
}

QString databaseUri()
{
    return uriOfFile(qEnvironmentVariable("WINGS_PROFILE") + "/wingtutor.db");
}

TEST(AnotherProgram, Reads)
{
    std::cout << "done " << Connection(databaseUri()).number("SELECT count(*) FROM steps") << '\n';
}

TEST(AnotherProgram, Holds)
{
    Connection(databaseUri(), Patience::Long).transact([] {
        std::cout << "ready\n" << std::flush;
        EXPECT_NE(std::cin.get(), EOF);
    });
}

} // namespace
} // namespace wings
