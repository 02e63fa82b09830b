#include "store/library/importer.h"

#include "store/database/background.h"
#include "store/library/import_job.h"
#include "store/library/puzzle_rows.h"
#include "text/tr.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>

namespace wings {
namespace {

constexpr int mostBadLinesListed = 1000;

/// Opens it for reading, or says why that cannot be done.
std::optional<QString> openToImport(QFile& file)
{
    const QString shown = QDir::toNativeSeparators(file.fileName());
    // Opening a pipe or a device could wait for ever.
    if (const QFileInfo info(file); info.exists() && !info.isFile()) {
        return Tr::tr("%1 is not a file.").arg(shown);
    }
    if (!file.open(QIODevice::ReadOnly)) {
        return Tr::tr("Could not open %1: %2.").arg(shown, file.errorString());
    }
    return std::nullopt;
}

} // namespace

void ImportReport::addBad(BadLine line)
{
    if (++bad <= mostBadLinesListed) {
        badLines.push_back(std::move(line));
    }
}

Importer::Importer(Database& database) : m_database(database)
{
    connect(&database, &Database::aboutToBeReplaced, this, &Importer::cancel);
}

void Importer::importFiles(const QStringList& paths, const std::optional<Position>& opened)
{
    Q_ASSERT(!paths.isEmpty());
    const QString source = paths.size() == 1 ? QFileInfo(paths.first()).fileName()
                                             : Tr::tr("%L1 files").arg(paths.size());
    const QString first = QFileInfo(paths.first()).completeBaseName().simplified();
    const QString title =
        paths.size() == 1 ? first : Tr::tr("%1 and %L2 more").arg(first).arg(paths.size() - 1);
    enqueue({.source = source,
             .title = first.isEmpty() ? source : title,
             .paths = paths,
             .opened = opened});
}

void Importer::importText(const QString& text, const QString& source,
                          const std::optional<Position>& opened)
{
    enqueue({.source = source, .title = source, .text = text, .opened = opened});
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
    const auto job = [this, request = m_requests.front()] { return run(request); };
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

ImportReport Importer::run(const Request& request)
{
    const qsizetype count = std::max<qsizetype>(request.paths.size(), 1);
    ImportJob job(m_database, request.title, request.opened,
                  {.isCancelled = [this] { return m_cancelled || m_database.isStopping(); },
                   .onWork =
                       [this](const std::vector<PuzzleId>& ids) {
                           QMetaObject::invokeMethod(this, [this, ids] { emit workArrived(ids); });
                       }});
    ImportReport& report = job.report();
    const auto importPart = [&](QIODevice& input, const QString& source, qsizetype part) {
        job.read(input, source, [&](int percent) {
            const auto ofAll = static_cast<int>((100 * part + percent) / count);
            QMetaObject::invokeMethod(
                this, [this, ofAll, added = report.added] { emit progressed(ofAll, added); });
        });
    };
    if (request.paths.isEmpty()) {
        QBuffer buffer;
        buffer.setData(request.text.toUtf8());
        buffer.open(QIODevice::ReadOnly);
        importPart(buffer, request.source, 0);
    }
    for (qsizetype part = 0; part < request.paths.size() && !report.cancelled; ++part) {
        QFile file(request.paths[part]);
        const QString name = QFileInfo(file).fileName();
        const std::size_t listed = report.badLines.size();
        if (const std::optional<QString> trouble = openToImport(file); !trouble) {
            importPart(file, name, part);
        } else if (count == 1) {
            report.problem = *trouble;
        } else {
            report.addBad({0, *trouble});
        }
        for (std::size_t at = listed; count > 1 && at < report.badLines.size(); ++at) {
            report.badLines[at].file = name;
        }
    }
    return report;
}

} // namespace wings
