#include "formats/text_source.h"

#include "formats/read_error.h"
#include "text/tr.h"

#include <QFileDevice>

#include <algorithm>
#include <array>
#include <utility>

namespace wings {
namespace {

constexpr qsizetype chunkBytes = qsizetype{64} * 1024;

std::optional<QStringConverter::Encoding> wideEncodingOf(const QByteArray& head)
{
    if (const auto marked = QStringConverter::encodingForData(head)) {
        return marked == QStringConverter::Utf8 ? std::nullopt : marked;
    }
    // With no byte-order mark, every other byte of UTF-16's digits and dots is zero.
    const auto hasZerosAt = [&](int at) {
        return head.size() >= 4 && head[at] == 0 && head[at + 2] == 0 && head[1 - at] != 0;
    };
    if (hasZerosAt(0) || hasZerosAt(1)) {
        return hasZerosAt(0) ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    return std::nullopt;
}

std::optional<QString> whyNotText(QByteArrayView head)
{
    if (head.startsWith("PK\x03\x04")) {
        return Tr::tr("This is a zip archive, such as a HoDoKu .hsol file or a workbook. From "
                      "HoDoKu, copy the puzzle as a library line. From a spreadsheet, copy the "
                      "cells or save them as CSV.");
    }
    if (head.startsWith("\x89PNG") || head.startsWith("\xff\xd8\xff") || head.startsWith("GIF8") ||
        head.startsWith("%PDF")) {
        return Tr::tr("This is a picture or a PDF, not text. Type the puzzle in instead.");
    }
    const auto isControl = [](char byte) { return static_cast<unsigned char>(byte) < '\t'; };
    if (std::ranges::count_if(head, isControl) > 2 + head.size() / 50) {
        return Tr::tr("This is not a text file.");
    }
    return std::nullopt;
}

QString decodeNarrow(QByteArrayView bytes)
{
    QStringDecoder utf8(QStringConverter::Utf8, QStringConverter::Flag::Stateless);
    QString text = utf8(bytes);
    if (!utf8.hasError()) {
        return text;
    }
    // Windows keeps its punctuation where Latin-1 has control codes.
    constexpr QStringView windows = u"€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";
    text = QString::fromLatin1(bytes);
    for (QChar& symbol : text) {
        if (const int index = symbol.unicode() - 0x80; index >= 0 && index < windows.size()) {
            symbol = windows[index];
        }
    }
    return text;
}

} // namespace

bool TextSource::reachesXml()
{
    finishLine();
    const qsizetype length = lengthBefore('\n', '\r');
    const QByteArrayView line = rest().first(length);
    const auto isIndent = [](char byte) { return byte == ' ' || byte == '\t' || byte == '>'; };
    const qsizetype indent = std::ranges::find_if_not(line, isIndent) - line.begin();
    constexpr std::array openings{"<?xml", "<!DOCTYPE ksudoku", "<ksudoku", "<opensudoku"};
    const auto opens = [&](const char* opening) { return line.sliced(indent).startsWith(opening); };
    if (std::ranges::none_of(openings, opens)) {
        return false;
    }
    consume(indent);
    return true;
}

std::optional<QString> TextSource::readLine()
{
    finishLine();
    const qsizetype length = lengthBefore('\n', '\r');
    if (length > mostBytes) {
        m_inLongLine = true;
        throw ReadError{Tr::tr("The line is longer than 1 MiB, which is too long for a puzzle.")};
    }
    if (rest().isEmpty()) {
        return std::nullopt;
    }
    QString line = decodeNarrow(rest().first(length));
    consume(std::min(length + 1, rest().size()));
    return line;
}

std::optional<QString> TextSource::readTag()
{
    const qsizetype before = lengthBefore('>', '>');
    const qsizetype length = std::min(before + 1, rest().size());
    if (length == 0) {
        return std::nullopt;
    }
    QString tag = decodeNarrow(rest().first(length));
    consume(length);
    return tag;
}

void TextSource::abandon()
{
    m_ended = true;
    m_offset = m_buffer.size();
}

bool TextSource::hasBufferedText() const
{
    return std::ranges::any_of(rest().sliced(std::min<qsizetype>(1, rest().size())),
                               [](char byte) { return byte == '\n' || byte == '\r'; });
}

void TextSource::start()
{
    m_started = true;
    while (m_buffer.size() < 4 && !m_ended) {
        m_buffer += readChunk();
    }
    if (const auto encoding = wideEncodingOf(m_buffer)) {
        m_wideDecoder.emplace(*encoding);
        m_buffer = QString((*m_wideDecoder)(m_buffer)).toUtf8();
    } else if (m_buffer.startsWith("\xef\xbb\xbf")) {
        m_offset = 3;
    }
    if (const std::optional<QString> reason = whyNotText(rest())) {
        abandon();
        throw ReadError{*reason};
    }
}

QByteArray TextSource::readChunk()
{
    QByteArray chunk = m_device.read(chunkBytes);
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
    if (m_started) {
        const QByteArray chunk = readChunk();
        m_buffer += m_wideDecoder ? QString((*m_wideDecoder)(chunk)).toUtf8() : chunk;
    } else {
        start();
    }
    // Rich text ends its lines with Unicode's line and paragraph separators.
    if (m_buffer.contains('\xe2')) {
        m_buffer.replace("\xe2\x80\xa8", "\n").replace("\xe2\x80\xa9", "\n");
    }
    return true;
}

void TextSource::finishLine()
{
    while (m_inLongLine) {
        const qsizetype length = lengthBefore('\n', '\r');
        m_inLongLine = length > mostBytes;
        consume(m_inLongLine ? length : std::min(length + 1, rest().size()));
    }
    if (m_afterReturn && lengthBefore('\n', '\r') == 0 && rest().startsWith('\n')) {
        consume(1);
    }
}

qsizetype TextSource::lengthBefore(char stop, char otherStop)
{
    const auto isStop = [=](char byte) { return byte == stop || byte == otherStop; };
    qsizetype length = 0;
    do {
        // The last two bytes may since have become part of a line separator.
        const QByteArrayView text = rest();
        const qsizetype from = std::clamp<qsizetype>(length - 2, 0, text.size());
        length = std::find_if(text.begin() + from, text.end(), isStop) - text.begin();
    } while (length == rest().size() && length <= mostBytes && fill());
    return length;
}

void TextSource::consume(qsizetype count)
{
    for (const char byte : rest().first(count)) {
        if (byte == '\r' || (byte == '\n' && !m_afterReturn)) {
            ++m_lineNumber;
        }
        m_afterReturn = byte == '\r';
    }
    m_offset += count;
}

} // namespace wings
