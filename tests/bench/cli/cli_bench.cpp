#include "grid/notation.h"
#include "solve/generator.h"
#include "solve/path.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryFile>

#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <optional>

// Runs wingtutor-cli and qqwing by turns on one file, and compares the CPU time of all their
// threads.

namespace wings {
namespace {

enum class Collection {
    /// 1,000 puzzles that need a Y-Wing or an XYZ-Wing, and nothing harder.
    Wings,
    /// 600 that the first five wings do not finish. Two in five are beyond plain chains too.
    Hard,
};

Position puzzleOf(Collection collection, int index)
{
    Random random = Random::forItem(1, index);
    if (collection == Collection::Wings) {
        return generate(index % 5 == 0 ? Technique::XyzWing : Technique::YWing, random).puzzle;
    }
    const bool needsMore = index % 5 < 2;
    for (;;) {
        const Position puzzle = randomPuzzle(random).puzzle;
        if (!summarise(puzzle, Technique::XyChain).end.isFull() &&
            summarise(puzzle, Technique::Chain).end.isFull() != needsMore) {
            return puzzle;
        }
    }
}

QByteArray linesOf(Collection collection)
{
    QByteArray lines;
    for (int index = 0; index < (collection == Collection::Wings ? 1000 : 600); ++index) {
        lines += QByteArray::fromStdString(toLine(puzzleOf(collection, index)) + '\n');
    }
    return lines;
}

double secondsOfChildren()
{
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/// None if the program is missing, or fails.
std::optional<double> secondsToRun(const QString& program, const QStringList& arguments,
                                   const QString& input)
{
    const double before = secondsOfChildren();
    QProcess process;
    process.setStandardInputFile(input);
    process.setStandardOutputFile(QProcess::nullDevice());
    process.start(program, arguments);
    const bool isDone = process.waitForFinished(-1) &&
                        process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    return isDone ? std::optional(secondsOfChildren() - before) : std::nullopt;
}

void againstQqwing(benchmark::State& state, Collection collection, const QString& ours,
                   const QString& theirs)
{
    QTemporaryFile file;
    if (!file.open() || file.write(linesOf(collection)) < 0 || !file.flush()) {
        state.SkipWithError("The puzzles could not be written");
        return;
    }
    const QString cli = QCoreApplication::applicationDirPath() + "/wingtutor-cli";
    double ourTotal = 0;
    double theirTotal = 0;
    while (state.KeepRunning()) {
        const auto ourTime = secondsToRun(cli, ours.split(' ') << file.fileName(), file.fileName());
        const auto theirTime = secondsToRun("qqwing", theirs.split(' '), file.fileName());
        if (!ourTime || !theirTime) {
            state.SkipWithError(ourTime ? "qqwing is not installed" : "wingtutor-cli failed");
            return;
        }
        state.SetIterationTime(*ourTime);
        ourTotal += *ourTime;
        theirTotal += *theirTime;
    }
    state.counters["qqwing_ms"] = {1000 * theirTotal, benchmark::Counter::kAvgIterations};
    state.counters["times_qqwing"] = ourTotal / theirTotal;
}

void asCommands(benchmark::internal::Benchmark* runs)
{
    runs->UseManualTime()->Iterations(3)->Unit(benchmark::kMillisecond);
}

constexpr auto solutionsOnly = "--solve --one-line";
constexpr auto withSteps = "--solve --instructions";

BENCHMARK_CAPTURE(againstQqwing, easiestHard, Collection::Hard, "solve --easiest", solutionsOnly)
    ->Apply(asCommands);
BENCHMARK_CAPTURE(againstQqwing, summaryHard, Collection::Hard, "solve --summary", solutionsOnly)
    ->Apply(asCommands);
BENCHMARK_CAPTURE(againstQqwing, summary, Collection::Wings, "solve --summary", solutionsOnly)
    ->Apply(asCommands);
BENCHMARK_CAPTURE(againstQqwing, steps, Collection::Wings, "solve", withSteps)->Apply(asCommands);
BENCHMARK_CAPTURE(againstQqwing, explain, Collection::Wings, "explain", withSteps)
    ->Apply(asCommands);

} // namespace
} // namespace wings

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
