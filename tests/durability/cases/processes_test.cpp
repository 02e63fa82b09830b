#include "solve/generator.h"
#include "store/database/database_file.h"
#include "tests/durability/cases/running_copy.h"
#include "tests/support/skipping.h"
#include "tests/support/stored_data.h"

#include <QTemporaryDir>
#include <QThread>

#include <gmock/gmock.h>

namespace wings {
namespace {

using Boards = std::vector<std::string>;
using Task = RunningCopy::Task;

class Processes : public testing::Test {
protected:
    /// Kills a copy at a random moment: mostly at work, and one time in five as it starts.
    Boards liveAndDie(Task task, const Position& puzzle = {})
    {
        RunningCopy copy(profile.path(), task, puzzle);
        if (!random.chance(0.2)) {
            copy.awaitReady();
            copy.begin(random.next(), 40);
            copy.awaitFirstDeed();
        }
        QThread::usleep(random.below(80'000));
        Boards acknowledged = copy.kill();
        deeds += acknowledged.size();
        return acknowledged;
    }

    Boards storedAnswers() const
    {
        Store store(profile.path());
        Boards boards;
        for (const Attempt& attempt : store.attempts().latest(1'000'000)) {
            boards.push_back(toLine(attempt.position));
        }
        return boards;
    }

    /// The steps after the first, of each puzzle with these givens.
    std::vector<Boards> storedEdits(const Position& givens) const
    {
        Store store(profile.path());
        std::vector<Boards> histories;
        for (const LibraryEntry& entry :
             store.library().entries(store.library().find({}).result())) {
            if (entry.position.givensOnly() == givens) {
                const SavedPuzzle puzzle = store.library().open(entry.id).value();
                histories.emplace_back();
                for (const Snapshot& step : std::span(puzzle.history).subspan(1)) {
                    histories.back().push_back(toLine(step.position));
                }
            }
        }
        return histories;
    }

    /// The same from the logs of moves, which must say that the learner made each, and when.
    std::vector<Boards> storedMoves(const Position& givens) const
    {
        Store store(profile.path());
        std::vector<Boards> logs;
        for (const LibraryEntry& entry :
             store.library().entries(store.library().find({}).result())) {
            if (entry.position.givensOnly() != givens) {
                continue;
            }
            logs.emplace_back();
            for (const GameMove& move : store.games().load(entry.id).moves) {
                EXPECT_TRUE(move.time && move.actor == Actor::Learner);
                if (move.kind == GameMove::Kind::Edit) {
                    logs.back().push_back(toLine(move.position));
                }
            }
        }
        return logs;
    }

    /// One more than was acknowledged may have been stored just before the kill.
    static void expectKept(Boards stored, const Boards& acknowledged)
    {
        if (stored.size() == acknowledged.size() + 1) {
            stored.pop_back();
        }
        EXPECT_EQ(stored, acknowledged);
    }

    void TearDown() override
    {
        EXPECT_FALSE(isDamaged(profile.filePath("wingtutor.db")));
        EXPECT_EQ(QDir(profile.path()).entryList({"*damaged*"}).size(), 0);
    }

    QTemporaryDir profile;
    Random random{1};
    std::size_t deeds = 0;
};

TEST_F(Processes, AHundredKillsWhileAnsweringLoseNoAnswer)
{
    Boards kept;
    for (int life = 0; life < 100 && !HasFailure(); ++life) {
        const Boards acknowledged = liveAndDie(Task::Answers);
        kept.insert(kept.end(), acknowledged.begin(), acknowledged.end());
        const Boards stored = storedAnswers();
        expectKept(stored, kept);
        kept = stored;
    }
    EXPECT_GT(deeds, 0);
}

TEST_F(Processes, AHundredKillsWhileEditingLoseNoEditAndNoMove)
{
    for (int life = 0; life < 100 && !HasFailure(); ++life) {
        const Position puzzle = generate(Technique::YWing, random).puzzle;
        const Boards acknowledged = liveAndDie(Task::Edits, puzzle);
        for (const std::vector<Boards>& stored : {storedEdits(puzzle), storedMoves(puzzle)}) {
            expectKept(stored.empty() ? Boards() : stored.front(), acknowledged);
        }
    }
    EXPECT_GT(deeds, 0);
}

/// The real program, with no display.
class OneCopy : public testing::Test {
protected:
    void SetUp() override { skipOnWindows("No variable gives the program another profile there."); }

    void launch(QProcess& process, const QStringList& arguments)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* folder : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "TMPDIR"}) {
            environment.insert(folder, home.path());
        }
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(home.path());
        process.start(WINGS_PROGRAM, arguments);
        ASSERT_TRUE(process.waitForStarted());
    }

    QString fileWith(int number)
    {
        const QString name = QString("puzzle%1.txt").arg(number);
        writeBytes(home.filePath(name), easyLine(number).toUtf8());
        return name;
    }

    bool isStored(const QString& name) const
    {
        try {
            return Connection(uriOfFile(home.filePath("wingtutor/wingtutor.db"), "mode=ro"))
                       .number("SELECT count(*) FROM puzzles WHERE name = ?", {name}) == 1;
        } catch (const SqlError&) {
            return false;
        }
    }

    void TearDown() override
    {
        for (QProcess& process : processes) {
            process.kill();
            process.waitForFinished();
        }
    }

    QTemporaryDir home;
    std::array<QProcess, 2> processes;
};

TEST_F(OneCopy, ASecondLaunchHandsItsFileAndFlagsToTheFirstAndEnds)
{
    auto& [first, second] = processes;
    launch(first, {fileWith(1)});
    ASSERT_TRUE(eventually([&] { return isStored("puzzle1"); }));
    launch(second, {fileWith(2), "--screenshot", "shot.png"});
    ASSERT_TRUE(second.waitForFinished());
    EXPECT_EQ(second.exitCode(), 0);
    EXPECT_TRUE(QFile::exists(home.filePath("shot.png")));
    EXPECT_TRUE(eventually([&] { return isStored("puzzle2"); }));
    EXPECT_EQ(first.state(), QProcess::Running);
}

TEST_F(OneCopy, OfTwoLaunchesTogetherOneStaysAndAKilledOneIsNoObstacle)
{
    launch(processes[0], {});
    launch(processes[1], {});
    ASSERT_TRUE(eventually(
        [&] { return std::ranges::count(processes, QProcess::Running, &QProcess::state) == 1; }));
    TearDown();
    launch(processes[0], {fileWith(3)});
    EXPECT_TRUE(eventually([&] { return isStored("puzzle3"); }));
}

} // namespace
} // namespace wings
