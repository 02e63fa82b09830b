#include "solve/random.h"
#include "store/store.h"
#include "techniques/catalogue.h"
#include "tutor/patterns/pattern.h"
#include "ui/board/board_widget.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QTemporaryDir>
#include <QTimer>
#include <benchmark/benchmark.h>

#include <algorithm>

namespace wings {
namespace {

/// Far less than anybody takes over a question. The next one is made meanwhile.
constexpr int thinkingMilliseconds = 200;
constexpr int nextsInARound = 9;

void pause(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

QAbstractButton* liveButton(const QWidget& window, const QString& text)
{
    for (QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->isEnabled() && button->text() == text) {
            return button;
        }
    }
    return nullptr;
}

/// Picks at random, on the board and among any options, until some answer has been judged.
QAbstractButton& answerAnyhow(const Page& page, Random& random)
{
    for (;;) {
        if (QAbstractButton* next = liveButton(page, "Next question")) {
            return *next;
        }
        if (QAbstractButton* check = liveButton(page, "Check")) {
            check->click();
            continue;
        }
        auto* board = page.findChild<BoardWidget*>();
        const Cell cell = random.pick(allCells);
        emit board->cellPicked(cell);
        emit board->candidatePicked({cell, random.pick(allDigits)});
        // A search takes only so many cells, so now and then one that was picked is taken back.
        if (const CellSet picked = board->scene().cellsLooking(Role::Look::Picked);
            picked.size() > 3 || (picked.size() == 3 && random.chance(0.5))) {
            emit board->cellPicked(random.pick(picked));
            emit board->cellPicked(random.pick(picked));
        }
        if (QAbstractButton* real = liveButton(page, "Real")) {
            real->click();
        }
        QCoreApplication::processEvents();
    }
}

/// From a click on Next to the painted question, over a round of every kind for every wing.
void nextQuestion(benchmark::State& state)
{
    std::vector<double> times;
    Random random(1);
    for ([[maybe_unused]] auto iteration : state) {
        for (const Technique technique : taughtWings()) {
            for (const QuestionKind kind : kindsFor(technique)) {
                const QTemporaryDir profile;
                QSettings settings(profile.filePath("wingtutor.ini"), QSettings::IniFormat);
                Store store(profile.path());
                MainWindow window(store, settings, random.next());
                window.open(Practise{{.technique = technique, .kind = kind}});
                window.show();
                pause(thinkingMilliseconds);
                const Page& page = *window.currentPage();
                for (int question = 0; question < nextsInARound; ++question) {
                    QAbstractButton& next = answerAnyhow(page, random);
                    pause(thinkingMilliseconds);
                    const Position before = page.findChild<BoardWidget*>()->scene().position;
                    QElapsedTimer timer;
                    timer.start();
                    next.click();
                    do {
                        QCoreApplication::processEvents();
                    } while (page.findChild<BoardWidget*>()->scene().position == before);
                    window.repaint();
                    times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
                }
            }
        }
    }
    std::ranges::sort(times);
    state.counters["questions"] = static_cast<double>(times.size());
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["p99_ms"] = times[times.size() * 99 / 100];
}
BENCHMARK(nextQuestion)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace wings
