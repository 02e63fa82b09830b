#include "store/database/connection.h"

#include <QDir>
#include <QScopedValueRollback>
#include <QSqlError>
#include <QSqlRecord>
#include <QUrl>

namespace wings {
namespace {

SqlError::Cause causeOf(const QSqlError& error)
{
    // SQLite's primary result codes, which Qt passes on without naming.
    enum Code {
        Error = 1,
        Permission = 3,
        Busy = 5,
        ReadOnly = 8,
        InputOutput = 10,
        Corrupt = 11,
        Full = 13,
        CannotOpen = 14,
        NotADatabase = 26,
    };
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case Full:
    case InputOutput:
        return SqlError::Cause::Full;
    case Permission:
    case ReadOnly:
    case CannotOpen:
        return SqlError::Cause::ReadOnly;
    case Busy:
        return SqlError::Cause::Locked;
    case Error: // A table or a column is missing.
    case Corrupt:
    case NotADatabase:
        return SqlError::Cause::Damaged;
    default:
        return SqlError::Cause::Other;
    }
}

} // namespace

SqlError::SqlError(Cause cause, const QString& detail)
    : std::runtime_error(detail.toStdString()), m_cause(cause)
{
}

SqlError::SqlError(const QSqlError& error) : SqlError(causeOf(error), error.databaseText()) {}

Statement::Statement(const QSqlDatabase& database, const QString& sql, Changes* changes)
    : m_query(database), m_changes(changes)
{
    m_query.setForwardOnly(true);
    if (!m_query.prepare(sql)) {
        throw SqlError(m_query.lastError());
    }
}

void Statement::run(const QVariantList& values)
{
    int index = 0;
    for (const QVariant& value : values) {
        // Qt would bind a string that was never set as NULL.
        const bool isBlank =
            !value.isNull() && value.typeId() == QMetaType::QString && value.toString().isEmpty();
        m_query.bindValue(index++, isBlank ? QVariant(QStringLiteral("")) : value);
    }
    if (!m_query.exec()) {
        throw SqlError(m_query.lastError());
    }
    if (m_changes && !m_query.isSelect()) {
        m_changes->push_back({m_query.lastQuery(), values});
    }
}

bool Statement::next()
{
    if (m_query.next()) {
        return true;
    }
    if (m_query.lastError().isValid()) {
        throw SqlError(m_query.lastError());
    }
    return false;
}

QStringList Statement::columns() const
{
    const QSqlRecord record = m_query.record();
    QStringList names;
    for (int column = 0; column < record.count(); ++column) {
        names.append(record.fieldName(column));
    }
    return names;
}

Connection::Connection(const QString& uri, Patience patience)
    : m_database(QSqlDatabase::addDatabase("QSQLITE",
                                           QString::asprintf("wings-%p", static_cast<void*>(this))))
{
    m_database.setDatabaseName(uri);
    m_database.setConnectOptions(
        QString("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=%1").arg(static_cast<int>(patience)));
    if (!m_database.open()) {
        const QSqlError error = m_database.lastError();
        const bool hasDriver = m_database.isValid();
        release();
        throw SqlError(hasDriver ? SqlError::Cause::ReadOnly : SqlError::Cause::Other,
                       error.databaseText());
    }
}

Connection::~Connection()
{
    release();
}

Statement Connection::run(const QString& sql, const QVariantList& values)
{
    Statement statement = prepare(sql);
    statement.run(values);
    return statement;
}

qint64 Connection::number(const QString& sql, const QVariantList& values)
{
    Statement row = run(sql, values);
    return row.next() ? row.number(0) : 0;
}

void Connection::syncFully()
{
    // SQLite's default depends on how it was built, and on macOS a plain sync stops at the cache.
    run("PRAGMA synchronous = FULL");
    run("PRAGMA fullfsync = ON");
}

void Connection::transact(const std::function<void()>& work, Changes* changes)
{
    syncFully();
    // Else a freed page keeps its old rows, which a salvage would bring back. Debian's SQLite does
    // this by default, and Qt's own does not.
    run("PRAGMA secure_delete = ON");
    run("BEGIN IMMEDIATE");
    try {
        {
            const QScopedValueRollback recording(m_changes, changes);
            work();
        }
        run("COMMIT");
    } catch (...) {
        m_database.rollback();
        throw;
    }
}

void Connection::release()
{
    const QString name = m_database.connectionName();
    m_database = {};
    QSqlDatabase::removeDatabase(name);
}

QString uriOfFile(const QString& path, const QString& options)
{
    // By hand, since QUrl would make a host of the server in a network path, which SQLite refuses.
    const QString full = QDir::isAbsolutePath(path) ? QDir::fromNativeSeparators(path)
                                                    : QDir::current().filePath(path);
    const QString encoded = QString::fromLatin1(QUrl::toPercentEncoding(full, "/:"));
    return (full.startsWith('/') ? "file://" : "file:///") + encoded +
           (options.isEmpty() ? QString() : '?' + options);
}

} // namespace wings
