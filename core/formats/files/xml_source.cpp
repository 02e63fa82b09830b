#include "formats/files/xml_source.h"

#include "formats/draft.h"
#include "text/tr.h"

namespace wings {
namespace {

/// Each `>` inside a tag makes the parser start on that tag again.
constexpr int mostPiecesInTag = 256;

void requireShortXml(qsizetype length)
{
    if (length > mostBytes) {
        throw ReadError{Tr::tr("An XML attribute or text is longer than 1 MiB, which is too long "
                               "for a puzzle.")};
    }
}

ReadError damagedXml(const QString& detail)
{
    return {Tr::tr("The XML is damaged, and cannot be read past here. %1").arg(detail)};
}

} // namespace

bool XmlSource::nextElement()
{
    while (!m_ended) {
        if (nextToken() == QXmlStreamReader::StartElement) {
            return true;
        }
    }
    return false;
}

QString XmlSource::attribute(const char* name) const
{
    return m_xml.attributes().value(QLatin1String(name)).toString();
}

QString XmlSource::readText()
{
    QString text;
    while (nextToken() == QXmlStreamReader::Characters) {
        text += m_xml.text();
        requireShortXml(text.size());
    }
    return text.trimmed();
}

QXmlStreamReader::TokenType XmlSource::nextToken()
{
    qsizetype length = 0;
    for (int pieces = 1; m_xml.readNext() == QXmlStreamReader::Invalid; ++pieces) {
        if (m_xml.error() != QXmlStreamReader::PrematureEndOfDocumentError) {
            throw damagedXml(m_xml.errorString());
        }
        const std::optional<QString> piece = m_source.readTag();
        if (!piece || pieces > mostPiecesInTag) {
            throw damagedXml(Tr::tr("A tag is never closed."));
        }
        requireShortXml(length += piece->toUtf8().size());
        // A `>` with nothing before it is mail's quoting.
        if (QStringView(*piece).trimmed() != u">") {
            m_xml.addData(*piece);
        }
    }
    if (m_xml.isDTD() && !m_xml.entityDeclarations().isEmpty()) {
        throw damagedXml(Tr::tr("It declares entities, which no puzzle file does."));
    }
    if (m_xml.isStartElement() && ++m_depth > deepestNesting) {
        throw damagedXml(Tr::tr("Its elements are nested too deeply."));
    }
    m_ended = m_xml.isEndDocument() || (m_xml.isEndElement() && --m_depth == 0);
    return m_xml.tokenType();
}

} // namespace wings
