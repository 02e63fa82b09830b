#pragma once

#include <QDeadlineTimer>
#include <QLocalServer>
#include <QLockFile>

#include <functional>
#include <optional>

namespace wings {

/// What a launch of the program asks for. Its paths are absolute.
struct Launch {
    QString file;
    bool explain = false;
    /// Where to save a picture of the window, if anywhere.
    QString screenshot;
};

/// Keeps a profile to one running copy of the program. A later launch hands its request to that
/// copy through a local socket, which only the same user can reach, and ends.
class SingleCopy {
public:
    enum class Result { IsFirst, Served, Failed, NoAnswer };
    /// Carries out a launch, and then calls `done` with whether that went well.
    using Server = std::function<void(const Launch&, const std::function<void(bool)>& done)>;

    explicit SingleCopy(const QString& profileFolder);

    /// Makes this the profile's copy, or else has the one that runs carry out the launch.
    Result claimOrHandOver(const Launch& launch);
    /// For the first copy: takes the later launches, until stopServing().
    void serve(const Server& server);
    /// A launch that comes after this waits for the profile.
    void stopServing() { m_server.close(); }

private:
    /// Nothing if no copy answers.
    std::optional<bool> handOver(const Launch& launch, QDeadlineTimer deadline) const;

    QLockFile m_lock;
    QString m_socketName;
    QLocalServer m_server;
};

} // namespace wings
