#pragma once

#include "formats/text_line.h"

#include <QXmlStreamReader>

namespace wings {

/// Walks the elements of one XML document, and takes no text past its end. Every member throws a
/// ReadError at XML that is damaged or over the limits.
class XmlSource {
public:
    explicit XmlSource(TextSource& source) : m_source(source), m_firstLine(source.lineNumber()) {}

    /// Moves to the next start tag, at any depth. False once the document has ended.
    bool nextElement();
    bool isAt(QStringView name) const { return m_xml.name() == name; }
    /// Empty if the element has no such attribute.
    QString attribute(const char* name) const;
    /// The element's text, up to its first tag.
    QString readText();
    qint64 firstLine() const { return m_firstLine; }
    qint64 lineNumber() const { return m_source.lineNumber(); }

private:
    QXmlStreamReader::TokenType nextToken();

    TextSource& m_source;
    qint64 m_firstLine;
    QXmlStreamReader m_xml;
    int m_depth = 0;
    bool m_ended = false;
};

} // namespace wings
