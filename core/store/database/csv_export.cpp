#include "store/database/csv_export.h"

#include "formats/writer.h"
#include "text/tr.h"

#include <QDir>
#include <QSaveFile>

#include <algorithm>

namespace wings {
namespace {

QString csvField(QString text)
{
    if (looksLikeFormula(text)) {
        text.prepend('\'');
    }
    // Some spreadsheets split at semicolons and tabs too.
    const auto needsQuotes = [](QChar symbol) {
        return QStringView(u"\",;\t\r\n").contains(symbol);
    };
    if (std::ranges::any_of(std::as_const(text), needsQuotes)) {
        return '"' + text.replace('"', "\"\"") + '"';
    }
    return text;
}

} // namespace

QByteArray csvRecord(const QStringList& fields)
{
    QStringList written;
    for (const QString& field : fields) {
        written.append(csvField(field));
    }
    return written.join(',').toUtf8() + "\r\n";
}

Outcome writeCsv(Database& database, const QString& path, const QStringList& header,
                 const std::function<void(Connection&, const RecordWriter&)>& fill)
{
    const QString shown = QDir::toNativeSeparators(path);
    Outcome outcome{false, Tr::tr("Nothing was exported, because your data could not be read.")};
    database.read([&](Connection& connection) {
        QSaveFile file(path);
        if (file.open(QIODevice::WriteOnly)) {
            // Spreadsheets take a file without the byte-order mark for a legacy encoding.
            file.write("\xEF\xBB\xBF" + csvRecord(header));
            fill(connection, [&](const QStringList& fields) { file.write(csvRecord(fields)); });
        }
        outcome.succeeded = file.isOpen() && file.commit();
        outcome.message = outcome.succeeded
                              ? Tr::tr("Exported to %1.").arg(shown)
                              : Tr::tr("Could not write %1: %2.").arg(shown, file.errorString());
    });
    return outcome;
}

} // namespace wings
