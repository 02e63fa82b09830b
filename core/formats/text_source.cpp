#include "formats/text_source.h"

#include "formats/not_text.h"
#include "formats/read_error.h"
#include "text/tr.h"

#include <QFileDevice>

#include <algorithm>
#include <array>
#include <utility>

namespace wings {
namespace {

constexpr qsizetype chunkBytes = qsizetype{64} * 1024;
constexpr qsizetype longestByteOrderMark = 4;

} // namespace

TextSource::TextSource(QIODevice& device, KeepGoing keepGoing)
    : m_device(device), m_keepGoing(std::move(keepGoing))
{
}

bool TextSource::reachesXml()
{
    skipLongLine();
    const qsizetype length = lengthBefore(u'\n');
    const QStringView line = rest().first(length);
    const auto isIndent = [](QChar each) { return each == u' ' || each == u'\t' || each == u'>'; };
    const qsizetype indent = std::ranges::find_if_not(line, isIndent) - line.begin();
    constexpr std::array<QStringView, 4> openings{u"<?xml", u"<!DOCTYPE ksudoku", u"<ksudoku",
                                                  u"<opensudoku"};
    const auto opens = [&](QStringView opening) { return line.sliced(indent).startsWith(opening); };
    if (std::ranges::none_of(openings, opens)) {
        return false;
    }
    take(indent);
    return true;
}

std::optional<QString> TextSource::readLine()
{
    skipLongLine();
    const qsizetype length = lengthBefore(u'\n');
    if (length > mostBytes) {
        m_inLongLine = true;
        throw ReadError{Tr::tr("The line is longer than 1 MiB, which is too long for a puzzle.")};
    }
    if (rest().isEmpty()) {
        return std::nullopt;
    }
    return take(length + 1).first(length).toString();
}

std::optional<QString> TextSource::readTag()
{
    const QStringView tag = take(lengthBefore(u'>') + 1);
    return tag.isEmpty() ? std::nullopt : std::optional(tag.toString());
}

void TextSource::abandon()
{
    m_ended = true;
    m_offset = m_buffer.size();
}

bool TextSource::hasBufferedText() const
{
    return rest().contains(u'\n');
}

QString TextSource::decodeHead()
{
    QByteArray bytes;
    while (bytes.size() < longestByteOrderMark && !m_ended) {
        bytes += readChunk();
    }
    m_decoder.emplace(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    QString head = m_decoder->decode(bytes);
    if (const std::optional<QString> reason = whyNotText(head)) {
        abandon();
        throw ReadError{*reason};
    }
    return head;
}

QByteArray TextSource::readChunk()
{
    const qint64 percent = 100 * m_device.pos() / std::max<qint64>(m_device.size(), 1);
    if (m_keepGoing && !m_keepGoing(static_cast<int>(percent))) {
        abandon();
        return {};
    }
    // Asking a pipe for more than has been peeked at would wait for it.
    const qint64 atHand = m_device.isSequential() ? m_device.bytesAvailable() : 0;
    QByteArray chunk =
        m_device.read(atHand > 0 ? std::min<qint64>(atHand, chunkBytes) : chunkBytes);
    while (chunk.isEmpty() && m_device.waitForReadyRead(-1)) {
        chunk = m_device.read(chunkBytes);
    }
    m_ended = chunk.isEmpty();
    const auto* file = qobject_cast<const QFileDevice*>(&m_device);
    if (m_ended && file && !file->isSequential() && file->error() == QFileDevice::ReadError) {
        abandon();
        throw ReadError{Tr::tr("The file could not be read: %1.").arg(file->errorString())};
    }
    return chunk;
}

bool TextSource::fill()
{
    if (m_ended) {
        return false;
    }
    m_buffer.remove(0, std::exchange(m_offset, 0));
    QString text = m_decoder ? QString(m_decoder->decode(readChunk())) : decodeHead();
    if (text.remove(QChar()).isEmpty()) {
        return true;
    }
    // A chunk may end between a carriage return and its line feed.
    if (std::exchange(m_afterReturn, text.endsWith(u'\r')) && text.startsWith(u'\n')) {
        text.remove(0, 1);
    }
    m_buffer += text.replace(QStringLiteral("\r\n"), QStringLiteral("\n"))
                    .replace(u'\r', u'\n')
                    .replace(QChar::LineSeparator, u'\n')
                    .replace(QChar::ParagraphSeparator, u'\n');
    return true;
}

void TextSource::skipLongLine()
{
    while (m_inLongLine) {
        const qsizetype length = lengthBefore(u'\n');
        m_inLongLine = length > mostBytes;
        take(m_inLongLine ? length : length + 1);
    }
}

qsizetype TextSource::lengthBefore(QChar stop)
{
    qsizetype searched = 0;
    do {
        if (const qsizetype at = rest().indexOf(stop, searched); at >= 0) {
            return at;
        }
        searched = rest().size();
    } while (searched <= mostBytes && fill());
    return rest().size();
}

QStringView TextSource::take(qsizetype count)
{
    const QStringView text = rest().left(count);
    m_lineNumber += text.count(u'\n');
    m_offset += text.size();
    return text;
}

} // namespace wings
