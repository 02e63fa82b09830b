#include "grid/notation.h"
#include "solve/generator.h"
#include "store/attempt_rows.h"
#include "store/store.h"

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

#include <algorithm>

namespace wings {
namespace {

constexpr int storedCount = 100'000;

/// Relabelling one puzzle's digits gives enough distinct puzzles far sooner than generating them.
void storePuzzles(const QString& folder, const Position& puzzle)
{
    std::string labels = "123456789";
    QString lines;
    for (int index = 0; index < storedCount; ++index) {
        std::ranges::next_permutation(labels);
        for (const char symbol : toLine(puzzle)) {
            lines += symbol == '.' ? symbol : labels[symbol - '1'];
        }
        lines += '\n';
    }
    Store store(folder);
    QEventLoop loop;
    QObject::connect(&store.library().importer(), &Importer::finished, &loop, &QEventLoop::quit);
    store.library().importer().importText(lines, "benchmark");
    loop.exec();
}

void storeAttempts(const QDir& folder, const Position& position)
{
    Connection connection(uriOfFile(folder.filePath("wingtutor.db")));
    connection.transact([&] {
        const QDateTime now = QDateTime::currentDateTimeUtc();
        for (qint64 index = 0; index < storedCount; ++index) {
            insertAttempt(connection,
                          {.time = now.addSecs(300 * (index - storedCount)),
                           .finding = index % 5 == 0 ? Finding::WrongDigit : Finding::Correct,
                           .duration = std::chrono::seconds(20),
                           .position = position});
        }
    });
}

QString fullProfile()
{
    static const QTemporaryDir profile;
    if (QDir(profile.path()).isEmpty()) {
        Random random(1);
        const GeneratedPuzzle made = generate(Technique::YWing, random);
        storePuzzles(profile.path(), made.puzzle);
        storeAttempts(profile.path(), made.stalled);
    }
    return profile.path();
}

/// Times a program from its launch to its first paint. One more run gives its memory and idling.
void measureStart(benchmark::State& state, const QString& program, const QStringList& arguments)
{
    const QString path = QDir(QCoreApplication::applicationDirPath()).filePath(program);
    QProcess process;
    for ([[maybe_unused]] auto iteration : state) {
        QElapsedTimer timer;
        timer.start();
        process.start(path, arguments);
        if (!process.waitForReadyRead()) {
            state.SkipWithError("The window was never painted.");
            return;
        }
        state.SetIterationTime(static_cast<double>(timer.nsecsElapsed()) / 1e9);
        process.waitForFinished();
    }
    process.start(path, arguments + QStringList{"linger"});
    process.waitForFinished();
    const QStringList report = QString(process.readAll()).simplified().split(' ');
    state.counters["peak_MB"] = report.value(1).toDouble();
    state.counters["idle_cpu_ms_in_3_s"] = report.value(2).toDouble();
}

void startBareWindow(benchmark::State& state)
{
    measureStart(state, "bare_window", {});
}

void startOnPage(benchmark::State& state, const char* page)
{
    const QString profile = fullProfile();
    QSettings(profile + "/wingtutor.ini", QSettings::IniFormat).setValue("window/page", page);
    measureStart(state, "tutor_window", {profile});
}

void tenStarts(benchmark::internal::Benchmark* runs)
{
    runs->UseManualTime()->Iterations(10)->Unit(benchmark::kMillisecond);
}

BENCHMARK(startBareWindow)->Apply(tenStarts);
BENCHMARK_CAPTURE(startOnPage, learn, "learn")->Apply(tenStarts);
BENCHMARK_CAPTURE(startOnPage, practice, "practice")->Apply(tenStarts);
BENCHMARK_CAPTURE(startOnPage, puzzles, "puzzles")->Apply(tenStarts);
BENCHMARK_CAPTURE(startOnPage, progress, "progress")->Apply(tenStarts);

} // namespace
} // namespace wings
