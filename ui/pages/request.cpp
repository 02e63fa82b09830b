#include "ui/pages/request.h"
#include "picture/reading/picture_reader.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>

#include <utility>

namespace wings {
namespace {

/// A picture that is still encoded, so that its size is checked before it is decoded, and on
/// another thread. A browser may send one as a nameless file, or within a link.
QByteArray encodedPicture(const QMimeData& data)
{
    const QStringList offered = data.formats();
    QStringList formats;
    for (const char* kind : {"image/png", "image/jpeg", "image/webp", "application/octet-stream"}) {
        formats += offered.filter(kind);
    }
    // On Windows, Chrome and Edge offer a list of files, from which one is asked for by number.
    for (const QString& format : offered.filter("FileContents")) {
        formats << format + ";index=0" << format;
    }
    for (const QString& format : std::as_const(formats)) {
        if (QByteArray file = data.data(format); isPicture(file)) {
            return file;
        }
    }
    const QString text = data.text();
    return text.startsWith("data:image/") ? QByteArray::fromBase64(text.section(',', 1).toLatin1())
                                          : QByteArray();
}

} // namespace

Request requestFor(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths.append(url.toLocalFile());
        }
    }
    if (!paths.isEmpty()) {
        return paths.size() > 1 ? Request(ImportFiles{paths}) : OpenFile{paths.first()};
    }
    if (const QByteArray file = encodedPicture(data); !file.isEmpty()) {
        return OpenPicture{.file = file, .text = data.text()};
    }
    if (data.hasImage()) {
        return OpenPicture{.image = data.imageData().value<QImage>(), .text = data.text()};
    }
    return OpenText{data.text()};
}

Request pasteRequest()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    return data ? requestFor(*data) : OpenText{};
}

} // namespace wings
