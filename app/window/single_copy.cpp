#include "app/window/single_copy.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDeadlineTimer>
#include <QDir>
#include <QLocalSocket>
#include <QPointer>
#include <QThread>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace wings {

SingleCopy::SingleCopy(const QString& profileFolder)
    : m_lock(QDir(profileFolder).filePath("wingtutor.lock"))
{
    QDir().mkpath(profileFolder);
    // A socket's path is short, so it cannot be in the profile.
    const QString canonical = QDir(profileFolder).canonicalPath();
    const QByteArray path = (canonical.isEmpty() ? profileFolder : canonical).toUtf8();
    m_socketName =
        "wingtutor-" + QCryptographicHash::hash(path, QCryptographicHash::Sha256).toHex().left(20);
}

SingleCopy::Result SingleCopy::claimOrHandOver(const Launch& launch)
{
    // The other copy may be starting, and not yet listening, or closing, and about to let go.
    for (const QDeadlineTimer deadline(std::chrono::seconds(15)); !deadline.hasExpired();
         QThread::msleep(50)) {
        if (const std::optional<bool> wentWell = handOver(launch, deadline)) {
            return *wentWell ? Result::Served : Result::Failed;
        }
        // A full or read-only folder takes no lock, and the socket alone must do.
        if (m_lock.tryLock() || m_lock.error() != QLockFile::LockFailedError) {
            m_server.setSocketOptions(QLocalServer::UserAccessOption);
            QLocalServer::removeServer(m_socketName);
            m_server.listen(m_socketName);
            return Result::IsFirst;
        }
    }
    return Result::NoAnswer;
}

std::optional<bool> SingleCopy::handOver(const Launch& launch, QDeadlineTimer deadline) const
{
    const auto timeLeft = [&] { return static_cast<int>(deadline.remainingTime()); };
    QLocalSocket socket;
    socket.connectToServer(m_socketName);
    if (!socket.waitForConnected(timeLeft())) {
        return std::nullopt;
    }
#ifdef Q_OS_WIN
    // A window may come to the front only by leave of the program that the user has just started.
    AllowSetForegroundWindow(ASFW_ANY);
#endif
    QDataStream stream(&socket);
    stream << launch.file << launch.explain << launch.screenshot;
    if (!socket.waitForReadyRead(timeLeft())) {
        return std::nullopt;
    }
    bool wentWell = false;
    stream >> wentWell;
    return wentWell;
}

void SingleCopy::serve(const Server& server)
{
    const auto read = [server](QLocalSocket* socket) {
        Launch launch;
        QDataStream stream(socket);
        stream.startTransaction();
        stream >> launch.file >> launch.explain >> launch.screenshot;
        if (stream.commitTransaction()) {
            server(launch, [asker = QPointer(socket)](bool wentWell) {
                if (asker) {
                    QDataStream(asker.data()) << wentWell;
                }
            });
        }
    };
    const auto accept = [this, read] {
        while (QLocalSocket* socket = m_server.nextPendingConnection()) {
            QObject::connect(socket, &QLocalSocket::readyRead, socket, [=] { read(socket); });
            QObject::connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        }
    };
    QObject::connect(&m_server, &QLocalServer::newConnection, &m_server, accept);
    // On Windows a launch may have been taken in already, by listen() itself.
    accept();
}

} // namespace wings
