#pragma once

#include <QByteArray>
#include <QIODevice>
#include <QStringDecoder>

#include <optional>

namespace wings {

/// Decodes a device piece by piece, whatever its encoding and line ends, and never holds much more
/// than `mostBytes` of it.
class TextSource {
public:
    explicit TextSource(QIODevice& device) : m_device(device) {}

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
    void start();
    bool fill();
    QByteArray readChunk();
    void finishLine();
    /// The length of the text before the first of these bytes, the end, or the limit.
    qsizetype lengthBefore(char stop, char otherStop);
    QByteArrayView rest() const { return QByteArrayView(m_buffer).sliced(m_offset); }
    void consume(qsizetype count);

    QIODevice& m_device;
    /// For UTF-16 and UTF-32, which are buffered as UTF-8.
    std::optional<QStringDecoder> m_wideDecoder;
    QByteArray m_buffer;
    qsizetype m_offset = 0;
    qint64 m_lineNumber = 1;
    bool m_started = false;
    bool m_ended = false;
    bool m_afterReturn = false;
    bool m_inLongLine = false;
};

} // namespace wings
