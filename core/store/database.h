#pragma once

#include <QDateTime>
#include <QObject>

#include <functional>

namespace wings {

using Clock = std::function<QDateTime()>;

class Connection;

/// The database file, and what is done when it cannot be used.
class Database : public QObject {
    Q_OBJECT

public:
    Database(const QString& folder, Clock clock);

signals:
    void troubleFound(const QString& message);
};

} // namespace wings
