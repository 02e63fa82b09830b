#pragma once

#include <QElapsedTimer>
#include <QFile>
#include <QString>

#include <optional>

namespace wings::cli {

/// Ends the program with this sentence: a file cannot be read, or the output cannot be written.
struct FileError {
    QString message;
};

/// While it lives, a Windows console shows the output as UTF-8, and bytes come and go as they are.
/// Other systems need nothing.
class Utf8Console {
public:
    Utf8Console();
    ~Utf8Console();
    Q_DISABLE_COPY_MOVE(Utf8Console)

private:
    unsigned m_earlierCodePage;
};

/// A file that, if it is a pipe, gives what has arrived. A QFile may wait to fill its buffer.
class InputFile : public QFile {
protected:
    qint64 readData(char* data, qint64 most) override;
};

/// Writes to standard output at once. Throws a FileError if it cannot.
void print(const QByteArray& bytes);
/// Writes a line to standard error, after the program's name.
void complain(const QString& message);

/// A line on standard error that counts the work done. It shows only on a terminal, and only once
/// the work has taken a while.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine() { hide(); }
    Q_DISABLE_COPY_MOVE(ProgressLine)

    void show(qint64 done, std::optional<double> share);
    /// Clears the line, which the output may share with it.
    void hide();

private:
    QElapsedTimer m_clock;
    bool m_onTerminal;
    qsizetype m_width = 0;
};

} // namespace wings::cli
