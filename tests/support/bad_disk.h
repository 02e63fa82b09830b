#pragma once

#include "tests/support/skipping.h"

#include <QDir>
#include <QFile>

#include <csignal>
#include <system_error>

#ifndef Q_OS_WIN
#include <sys/resource.h>
#include <unistd.h>
#endif

// Real refusals from the operating system, for as long as the object lives.
namespace wings {

#ifdef Q_OS_WIN

struct FullDisk {
    explicit FullDisk(qint64 /*bytes*/)
    {
        skipOnWindows("Windows cannot limit a process's files.");
    }
};

struct ReadOnlyFolder {
    explicit ReadOnlyFolder(const QString& /*path*/)
    {
        skipOnWindows("Windows ignores a folder's read-only mark.");
    }
};

#else

/// No file of this process, or of one that it starts, can grow past `bytes`.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes) : m_oldHandler(std::signal(SIGXFSZ, SIG_IGN))
    {
        getrlimit(RLIMIT_FSIZE, &m_oldLimit);
        const rlimit limit{bytes, m_oldLimit.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk()
    {
        setrlimit(RLIMIT_FSIZE, &m_oldLimit);
        std::signal(SIGXFSZ, m_oldHandler);
    }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    void (*m_oldHandler)(int);
    rlimit m_oldLimit{};
};

/// Root may write anywhere, so under root the process also acts as an ordinary user meanwhile.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(QString path) : m_path(std::move(path))
    {
        const QString parent = QFileInfo(m_path).path();
        QFile::setPermissions(parent, QFile::permissions(parent) | readable);
        setAll(readable);
        constexpr uid_t nobody = 65534;
        if (m_user == 0 && seteuid(nobody) != 0) {
            throw std::system_error(errno, std::generic_category(), "seteuid");
        }
    }
    ~ReadOnlyFolder()
    {
        if (seteuid(m_user) == 0) {
            setAll(readable | QFile::WriteOwner);
        }
    }
    Q_DISABLE_COPY_MOVE(ReadOnlyFolder)

private:
    static constexpr QFile::Permissions readable = QFile::ReadOwner | QFile::ExeOwner |
                                                   QFile::ReadGroup | QFile::ExeGroup |
                                                   QFile::ReadOther | QFile::ExeOther;

    void setAll(QFile::Permissions permissions) const
    {
        for (const QFileInfo& file : QDir(m_path).entryInfoList(QDir::Files)) {
            QFile::setPermissions(file.filePath(), permissions);
        }
        QFile::setPermissions(m_path, permissions);
    }

    QString m_path;
    uid_t m_user = geteuid();
};

#endif

} // namespace wings
