#pragma once

#include "solve/generator.h"
#include "tests/support/grids.h"
#include "tests/support/stored_data.h"

#include <QDir>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace wings {

/// A store in a folder of its own, with a clock that the test moves.
class StoreTest : public testing::Test {
protected:
    StoreTest() { restart(); }

    void restart()
    {
        store.reset();
        store = std::make_unique<Store>(folder(), [this] { return now; });
        const auto note = [this](const QString& message) {
            troubles.push_back(message.toStdString());
        };
        QObject::connect(&store->database(), &Database::damageFound, note);
        QObject::connect(&store->database(), &Database::savingChanged, note);
    }

    /// Its name has all that means something in a URI or in SQL.
    QString folder() const { return home.filePath(QStringLiteral("Zoë's data #1 100%3F")); }
    QString databasePath() const { return folder() + "/wingtutor.db"; }
    QStringList filesLike(const QString& pattern) const
    {
        return QDir(folder()).entryList({pattern});
    }
    AttemptLog& log() const { return store->attempts(); }
    Library& library() const { return store->library(); }
    int answers() const { return log().statistics().total().answers; }

    QStringList names(const LibraryFilter& filter = {}) const
    {
        QStringList found;
        for (const LibraryEntry& entry : listed(library(), filter)) {
            found.append(entry.name);
        }
        return found;
    }

    /// Imports easy puzzles with these numbers, which are named "SOURCE 1", "SOURCE 2" and so on.
    ImportReport importEasy(const QString& source, int first, int last) const
    {
        QStringList lines;
        for (int number = first; number <= last; ++number) {
            lines.append(easyLine(number));
        }
        library().importer().importText(lines.join('\n'), source);
        return awaitImport(library().importer());
    }

    void awaitDisk() const
    {
        ASSERT_TRUE(eventually([&] { return store->database().isOnDisk(); }));
    }

    std::vector<std::string> troublesTold()
    {
        QCoreApplication::processEvents();
        return troubles;
    }

    static Position puzzleNeeding(Technique wing, std::uint64_t seed = 1)
    {
        Random random(seed);
        return generate(wing, random).puzzle;
    }

    /// `position` less its nth candidate.
    static Position lessAMark(Position position, int n = 0)
    {
        const Cell cell = *std::next(position.emptyCells().begin(), n);
        position.strike(Candidate{cell, position.candidates(cell).first()});
        return position;
    }

    QTemporaryDir home;
    QDateTime now = QDateTime::fromSecsSinceEpoch(1'800'000'000).toUTC();
    std::vector<std::string> troubles;
    std::unique_ptr<Store> store;
};

} // namespace wings
