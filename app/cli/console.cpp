#include "app/cli/console.h"

#include "text/tr.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace wings::cli {
namespace {

constexpr unsigned utf8CodePage = 65001;
constexpr qint64 quietMilliseconds = 500;

bool writeTo(std::FILE* stream, const QByteArray& bytes)
{
    const auto size = static_cast<std::size_t>(bytes.size());
    return std::fwrite(bytes.constData(), 1, size, stream) == size && std::fflush(stream) == 0;
}

/// Gives the code page that the console had.
unsigned switchCodePage(unsigned codePage)
{
#ifdef Q_OS_WIN
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
    const unsigned earlier = GetConsoleOutputCP();
    SetConsoleOutputCP(codePage);
    return earlier;
#else
    return codePage;
#endif
}

} // namespace

Utf8Console::Utf8Console() : m_earlierCodePage(switchCodePage(utf8CodePage)) {}

Utf8Console::~Utf8Console()
{
    switchCodePage(m_earlierCodePage);
}

qint64 InputFile::readData(char* data, qint64 most)
{
    constexpr qint64 longestRead = 1 << 20;
    return isSequential()
               ? ::read(handle(), data, static_cast<unsigned>(std::min(most, longestRead)))
               : QFile::readData(data, most);
}

void print(const QByteArray& bytes)
{
    if (!writeTo(stdout, bytes)) {
        const QString cause = QString::fromStdString(std::generic_category().message(errno));
        throw FileError{Tr::tr("The output could not be written: %1.").arg(cause)};
    }
}

void complain(const QString& message)
{
    writeTo(stderr, "wingtutor-cli: " + message.toUtf8() + '\n');
}

ProgressLine::ProgressLine() : m_onTerminal(isatty(fileno(stderr)) != 0)
{
    m_clock.start();
}

void ProgressLine::show(qint64 done, std::optional<double> share)
{
    if (!m_onTerminal || m_clock.elapsed() < quietMilliseconds) {
        return;
    }
    const qint64 rate = done * 1000 / m_clock.elapsed();
    QString text = Tr::tr("%L1 done, %L2 a second").arg(done).arg(rate);
    if (share) {
        constexpr int barWidth = 24;
        const QString bar(static_cast<int>(*share * barWidth), u'#');
        text.prepend(QStringLiteral("[%1] %2%  ")
                         .arg(bar.leftJustified(barWidth, u'-'))
                         .arg(static_cast<int>(*share * 100), 3));
    }
    m_width = text.size();
    writeTo(stderr, text.toUtf8());
}

void ProgressLine::hide()
{
    if (m_width > 0) {
        writeTo(stderr, '\r' + QByteArray(std::exchange(m_width, 0), ' ') + '\r');
    }
}

} // namespace wings::cli
