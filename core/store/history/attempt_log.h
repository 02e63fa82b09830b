#pragma once

#include "store/database/background.h"
#include "store/database/database.h"
#include "tutor/progress/learner.h"
#include "tutor/progress/statistics.h"

#include <QFuture>
#include <QObject>

namespace wings {

void insertAttempt(Connection& connection, const Attempt& attempt);

/// The append-only log of answers, and what derives from it.
class AttemptLog : public QObject {
    Q_OBJECT

public:
    explicit AttemptLog(Database& database);

    /// The attempt is on the disk when this returns.
    void append(const Attempt& attempt);
    /// Takes in what has not been read yet, such as what a game's review has added.
    void refresh();

    /// A short log is loaded from the start. A long one is read in the background, from the first
    /// refresh() or append(); until changed() says that this is done, the learner and the
    /// statistics lag behind it.
    bool isLoaded() const { return m_state == State::Loaded; }
    const Learner& learner() const { return m_digest.learner; }
    const Statistics& statistics() const { return m_digest.statistics; }
    /// The last `count` attempts, oldest first.
    std::vector<Attempt> latest(int count) const;

    QFuture<Outcome> exportCsv(const QString& path);
    /// Copies the database to a backup, and only then forgets the attempts, the lessons done,
    /// the results of rounds and all unfinished work. The library stays.
    QFuture<Outcome> reset();

signals:
    void changed();
    void wasReset();

private:
    /// What derives from the rows `firstId` to `lastId`.
    struct Digest {
        Learner learner;
        Statistics statistics;
        qint64 firstId = 0;
        qint64 lastId = 0;

        void catchUp(Connection& connection, const Database& database);
    };

    enum class State { Unread, Loading, Loaded };

    /// False, with nothing read, if the rows not yet read are too many for this thread.
    bool readShortBacklog();
    void loadInBackground();
    void reload();

    Database& m_database;
    Digest m_digest;
    State m_state = State::Unread;
    /// Counts the reloads, so that a load which one has overtaken is dropped.
    int m_reloads = 0;
};

} // namespace wings
