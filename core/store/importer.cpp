#include "store/importer.h"

#include "store/import_job.h"
#include "store/when_done.h"
#include "text/tr.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>

namespace wings {
namespace {

/// A file that ends when told to, so that a cancel also stops a long search for the next puzzle.
class InterruptibleFile : public QFile {
public:
    InterruptibleFile(const QString& path, std::function<bool()> isCancelled)
        : QFile(path), m_isCancelled(std::move(isCancelled))
    {
    }

protected:
    qint64 readData(char* data, qint64 most) override
    {
        return m_isCancelled() ? -1 : QFile::readData(data, most);
    }

private:
    std::function<bool()> m_isCancelled;
};

} // namespace

Importer::Importer(Database& database) : m_database(database) {}

void Importer::importFile(const QString& path, const std::optional<Position>& opened)
{
    enqueue({.source = QFileInfo(path).fileName(), .path = path, .opened = opened});
}

void Importer::importText(const QString& text, const QString& source,
                          const std::optional<Position>& opened)
{
    enqueue({.source = source, .text = text, .opened = opened});
}

void Importer::cancel()
{
    if (isRunning()) {
        m_cancelled = true;
        m_requests.resize(1);
    }
}

void Importer::enqueue(Request request)
{
    m_requests.push_back(std::move(request));
    if (m_requests.size() == 1) {
        startNext();
    }
}

void Importer::startNext()
{
    m_cancelled = false;
    const auto job = [this, request = m_requests.front()](Access& access) {
        return run(request, access);
    };
    whenDone(m_database.inBackground(job), this, [this](const ImportReport& report) {
        m_requests.pop_front();
        const bool hasNext = isRunning();
        emit finished(report);
        if (hasNext) {
            startNext();
        }
    });
    emit started(m_requests.front().source);
}

ImportReport Importer::run(const Request& request, Access& access)
{
    const auto isCancelled = [this] { return m_cancelled || m_database.isStopping(); };
    const auto onProgress = [this](int percent, int added) {
        QMetaObject::invokeMethod(this, [=, this] { emit progressed(percent, added); });
    };
    if (request.path.isEmpty()) {
        QBuffer buffer;
        buffer.setData(request.text.toUtf8());
        buffer.open(QIODevice::ReadOnly);
        return ImportJob{buffer, request.source, request.opened, isCancelled, onProgress}.run(
            access);
    }
    const QString shown = QDir::toNativeSeparators(request.path);
    // Opening a pipe or a device could wait for ever.
    if (const QFileInfo info(request.path); info.exists() && !info.isFile()) {
        return {.problem = Tr::tr("%1 is not a file.").arg(shown)};
    }
    InterruptibleFile file(request.path, isCancelled);
    if (!file.open(QIODevice::ReadOnly)) {
        return {.problem = Tr::tr("Could not open %1: %2.").arg(shown, file.errorString())};
    }
    return ImportJob{file, request.source, request.opened, isCancelled, onProgress}.run(access);
}

} // namespace wings
