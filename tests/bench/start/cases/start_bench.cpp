#include "tests/bench/start/cases/full_profile.h"

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <benchmark/benchmark.h>

#include <algorithm>
#include <stdexcept>

namespace wings {
namespace {

constexpr int startsTimed = 21;

/// A program with the probe in it, and the class of the widget whose painting is awaited.
struct Subject {
    const char* program;
    const char* widget;
};

constexpr Subject bareWindow{"bare_window", "QMainWindow"};
constexpr Subject ourPage{"tutor_window", "wings::Page"};

void launch(QProcess& process, Subject subject, QProcessEnvironment environment)
{
    environment.insert("WINGS_PROBE_AWAITS", subject.widget);
    process.setProcessEnvironment(environment);
    process.start(QDir(QCoreApplication::applicationDirPath()).filePath(subject.program), {});
}

double millisecondsToPaint(Subject subject, const QProcessEnvironment& environment)
{
    QProcess process;
    QElapsedTimer timer;
    timer.start();
    launch(process, subject, environment);
    if (!process.waitForReadyRead()) {
        throw std::runtime_error("Nothing was painted: " +
                                 process.readAllStandardError().toStdString());
    }
    const double elapsed = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    process.waitForFinished();
    return elapsed;
}

void countMemoryAndIdling(benchmark::State& state, QProcessEnvironment environment)
{
    environment.insert("WINGS_PROBE_LINGERS", "1");
    QProcess process;
    launch(process, ourPage, environment);
    process.waitForFinished();
    const QStringList report = QString(process.readAll()).simplified().split(' ');
    state.counters["peak_MB"] = report.value(1).toDouble();
    state.counters["idle_cpu_ms_in_3_s"] = report.value(2).toDouble();
}

double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// From launch to a page that can be used. The starts take turns with the bare
/// window's, so that a change in the machine's load falls on all.
void startOn(benchmark::State& state, Screen screen)
{
    const QProcessEnvironment environment = fullProfileLeftOn(screen);
    std::vector<double> bare;
    std::vector<double> page;
    for ([[maybe_unused]] auto iteration : state) {
        bare.push_back(millisecondsToPaint(bareWindow, environment));
        page.push_back(millisecondsToPaint(ourPage, environment));
        state.SetIterationTime(page.back() / 1000);
    }
    state.counters["bare_ms"] = median(bare);
    state.counters["page_ms"] = median(page);
    state.counters["page_times_bare"] = median(page) / median(bare);
    countMemoryAndIdling(state, environment);
}

void asStarts(benchmark::internal::Benchmark* runs)
{
    runs->UseManualTime()->Iterations(startsTimed)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(startOn, lesson, Screen::Lesson)->Apply(asStarts);
BENCHMARK_CAPTURE(startOn, course, Screen::Course)->Apply(asStarts);
BENCHMARK_CAPTURE(startOn, practice, Screen::Practice)->Apply(asStarts);
BENCHMARK_CAPTURE(startOn, library, Screen::Library)->Apply(asStarts);
BENCHMARK_CAPTURE(startOn, puzzle, Screen::Puzzle)->Apply(asStarts);
BENCHMARK_CAPTURE(startOn, typing, Screen::Typing)->Apply(asStarts);
BENCHMARK_CAPTURE(startOn, progress, Screen::Progress)->Apply(asStarts);
BENCHMARK_CAPTURE(startOn, settings, Screen::Settings)->Apply(asStarts);

} // namespace
} // namespace wings

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
