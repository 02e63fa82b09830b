#include "tests/bench/start/cases/full_profile.h"

#include "grid/notation.h"
#include "solve/generator.h"
#include "store/history/attempt_log.h"
#include "store/store.h"
#include "tutor/course/course.h"
#include "ui/settings/settings.h"

#include <QDir>
#include <QEventLoop>
#include <QTemporaryDir>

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
                           .verdict = index % 5 == 0 ? Verdict::WrongDigit : Verdict::Correct,
                           .duration = std::chrono::seconds(20),
                           .position = position});
        }
    });
}

void fill(const QString& folder)
{
    Random random(1);
    const GeneratedPuzzle made = generate(Technique::YWing, random);
    storePuzzles(folder, made.puzzle);
    storeAttempts(folder, made.stalled);
    Store store(folder);
    store.library().open(made.stalled);
    store.course().reach(course::Course().opening().id, 0);
}

} // namespace

QProcessEnvironment fullProfileLeftOn(Screen screen)
{
    static const QTemporaryDir home;
    const QDir folder(home.filePath("wingtutor"));
    if (!folder.exists()) {
        fill(folder.path());
    }
    constexpr std::array pages{"learn",   "learn",   "practice", "puzzles",
                               "puzzles", "puzzles", "progress", "settings"};
    Settings settings(folder.filePath("wingtutor.ini"));
    settings.set(options::lastPage, pages.at(static_cast<std::size_t>(screen)));
    settings.set(options::inLesson, screen == Screen::Lesson);
    settings.set(options::inGame, screen == Screen::Puzzle);
    settings.set(options::inTyping, screen == Screen::Typing);

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_DATA_HOME", home.path());
    environment.insert("XDG_CONFIG_HOME", home.path());
    if (!environment.contains("DISPLAY") && !environment.contains("WAYLAND_DISPLAY")) {
        environment.insert("QT_QPA_PLATFORM", "offscreen");
    }
    return environment;
}

} // namespace wings
