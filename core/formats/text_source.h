#pragma once

#include "formats/keep_going.h"

#include <QIODevice>
#include <QStringDecoder>

#include <optional>

namespace wings {

/// Decodes a device piece by piece, with any line ends, and never holds much more than `mostBytes`
/// of it. The text is UTF-8, unless a byte-order mark says otherwise.
class TextSource {
public:
    /// The input ends early once `keepGoing` says no.
    TextSource(QIODevice& device, KeepGoing keepGoing);

    /// Whether an XML document starts on the next line. If so, its indentation is skipped.
    bool reachesXml();
    /// Nothing at the end. Throws a ReadError at a line that is too long, which is then skipped,
    /// and at input that is not text, which is then ended.
    std::optional<QString> readLine();
    /// The text up to and including the next `>`, or a little over `mostBytes` if that is less.
    std::optional<QString> readTag();
    /// Gives up the rest of the input.
    void abandon();

    /// Of the text that comes next, from 1.
    qint64 lineNumber() const { return m_lineNumber; }
    bool hasBufferedText() const;

private:
    QString decodeHead();
    bool fill();
    QByteArray readChunk();
    void skipLongLine();
    /// The length of the text before the first `stop`, the end, or the limit.
    qsizetype lengthBefore(QChar stop);
    QStringView rest() const { return QStringView(m_buffer).sliced(m_offset); }
    QStringView take(qsizetype count);

    QIODevice& m_device;
    KeepGoing m_keepGoing;
    std::optional<QStringDecoder> m_decoder;
    /// Each of its lines ends with a line feed alone.
    QString m_buffer;
    qsizetype m_offset = 0;
    qint64 m_lineNumber = 1;
    bool m_ended = false;
    bool m_afterReturn = false;
    bool m_inLongLine = false;
};

} // namespace wings
