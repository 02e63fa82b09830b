#pragma once

#include "grid/position.h"

#include <QProcess>

#include <string>
#include <vector>

namespace wings {

/// The driver, as a process of its own.
class RunningCopy {
public:
    enum class Task { Answers, Edits, Reads, Holds };

    /// `puzzle` is the one to edit.
    RunningCopy(const QString& profile, Task task, const Position& puzzle = {});

    /// Waits until its window is ready.
    void awaitReady() { awaitOutput("ready"); }
    void begin(std::uint64_t seed, int deeds);
    void awaitFirstDeed() { awaitOutput("done "); }
    /// Both give the values of the board at each deed that was acknowledged.
    std::vector<std::string> awaitEnd();
    std::vector<std::string> kill();

private:
    void awaitOutput(const QByteArray& text);
    std::vector<std::string> acknowledged();

    QProcess m_process;
    QByteArray m_output;
};

} // namespace wings
