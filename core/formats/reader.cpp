#include "formats/reader.h"

#include "formats/files/ksudoku.h"
#include "formats/files/opensudoku.h"
#include "formats/text_reader.h"
#include "text/tr.h"

#include <QBuffer>

namespace wings {

class PuzzleReader::State {
public:
    State(QIODevice& device, KeepGoing keepGoing) : m_source(device, std::move(keepGoing)) {}

    std::optional<PuzzleRecord> next()
    {
        while (m_records.isEmpty() && !m_ended) {
            if (m_xml) {
                readXml();
            } else {
                readLine();
            }
        }
        return m_records.take();
    }

    bool hasBufferedInput() const
    {
        return !m_records.isEmpty() || m_xml || m_source.hasBufferedText();
    }

private:
    void readLine()
    {
        std::optional<TextLine> line = m_lines.take();
        if (!line) {
            m_text.endGrid();
            m_records.finish(m_sawText);
            m_ended = true;
        } else if (line->startsXml) {
            m_text.endGrid();
            m_sawText = true;
            m_xml.emplace(m_source);
        } else {
            m_sawText = m_sawText || !QStringView(line->symbols).trimmed().isEmpty();
            m_text.read(std::move(*line));
        }
    }

    void readXml()
    {
        try {
            if (!m_openSudoku) {
                readXmlRoot();
            }
            if (m_openSudoku && m_openSudoku->readGame(*m_xml, m_records)) {
                return;
            }
        } catch (const ReadError& error) {
            m_records.addFault(error, m_source.lineNumber());
            m_source.abandon();
        }
        m_xml.reset();
        m_openSudoku.reset();
    }

    void readXmlRoot()
    {
        const qint64 line = m_source.lineNumber();
        m_xml->nextElement();
        if (m_xml->isAt(u"opensudoku")) {
            m_openSudoku.emplace();
        } else if (m_xml->isAt(u"ksudoku")) {
            m_records.addPuzzle(readKSudoku(*m_xml).toRecord(), {}, line);
        } else {
            throw ReadError{Tr::tr("This is XML, but not from OpenSudoku or KSudoku.")};
        }
    }

    TextSource m_source;
    LineQueue m_lines{m_source};
    RecordQueue m_records;
    TextReader m_text{m_lines, m_records};
    std::optional<XmlSource> m_xml;
    std::optional<OpenSudokuReader> m_openSudoku;
    bool m_sawText = false;
    bool m_ended = false;
};

PuzzleReader::PuzzleReader(QIODevice& device, KeepGoing keepGoing)
    : m_state(std::make_unique<State>(device, std::move(keepGoing)))
{
}

PuzzleReader::~PuzzleReader() = default;

std::optional<PuzzleRecord> PuzzleReader::next()
{
    return m_state->next();
}

bool PuzzleReader::hasBufferedInput() const
{
    return m_state->hasBufferedInput();
}

std::vector<PuzzleRecord> readPuzzles(const QString& text)
{
    QByteArray bytes = text.toUtf8();
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    PuzzleReader reader(buffer);
    std::vector<PuzzleRecord> records;
    while (std::optional<PuzzleRecord> record = reader.next()) {
        records.push_back(std::move(*record));
    }
    return records;
}

PuzzleRecord readPuzzle(const QString& text)
{
    QByteArray bytes = text.toUtf8();
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    PuzzleReader reader(buffer);
    const PuzzleRecord first = reader.next().value();
    std::optional<PuzzleRecord> record = first;
    while (record && !record->position) {
        record = reader.next();
    }
    return record.value_or(first);
}

} // namespace wings
