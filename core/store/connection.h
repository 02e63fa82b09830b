#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariantList>

#include <functional>
#include <stdexcept>

namespace wings {

/// Thrown by Connection and Statement. It never leaves the store.
class SqlError : public std::runtime_error {
public:
    enum class Cause { Full, ReadOnly, Locked, Damaged, Newer, Other };

    SqlError(Cause cause, const QString& detail);
    explicit SqlError(const QSqlError& error);

    Cause cause() const { return m_cause; }

private:
    Cause m_cause;
};

/// A prepared statement, and the row that it has reached.
class Statement {
public:
    Statement(const QSqlDatabase& database, const QString& sql);

    /// Binds a value to each `?`, and starts again from before the first row.
    void run(const QVariantList& values = {});
    bool next();

    QVariant value(int column) const { return m_query.value(column); }
    QString text(int column) const { return value(column).toString(); }
    qint64 number(int column) const { return value(column).toLongLong(); }
    bool isNull(int column) const { return m_query.isNull(column); }
    QStringList columns() const;
    qint64 insertedId() const { return m_query.lastInsertId().toLongLong(); }
    int changedRows() const { return m_query.numRowsAffected(); }

private:
    QSqlQuery m_query;
};

/// One thread's connection to an SQLite database. It outlives its statements.
class Connection {
public:
    explicit Connection(const QString& uri);
    ~Connection();
    Q_DISABLE_COPY_MOVE(Connection)

    Statement prepare(const QString& sql) { return {m_database, sql}; }
    Statement run(const QString& sql, const QVariantList& values = {});
    /// The first column of the first row; 0 if there is none.
    qint64 number(const QString& sql, const QVariantList& values = {});
    /// All of `work` is kept or none of it. No other writer comes between its reads and writes.
    void transact(const std::function<void()>& work);

private:
    void release();

    QSqlDatabase m_database;
};

/// The URI of a file, with SQLite's `options` such as `mode=ro`.
QString uriOfFile(const QString& path, const QString& options = {});

} // namespace wings
