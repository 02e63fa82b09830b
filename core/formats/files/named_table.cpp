#include "formats/files/named_table.h"

#include "formats/links/coded_line.h"
#include "formats/text/cell_line.h"

#include <QRegularExpression>

namespace wings {
namespace {

constexpr std::size_t mostLinesInRecord = 20;

/// The fields of an RFC 4180 record.
QStringList csvFields(const QString& record, QChar separator)
{
    QStringList fields(1);
    bool isQuoted = false;
    for (qsizetype at = 0; at < record.size(); ++at) {
        const QChar symbol = record[at];
        if (symbol == separator && !isQuoted) {
            fields.append(QString());
        } else if (symbol != u'"' ||
                   (!isQuoted && !QStringView(fields.last()).trimmed().isEmpty())) {
            fields.last() += symbol;
        } else if (isQuoted && QStringView(record).sliced(at).startsWith(u"\"\"")) {
            fields.last() += record[++at];
        } else {
            isQuoted = !isQuoted;
        }
    }
    for (QString& field : fields) {
        field = field.trimmed();
    }
    return fields;
}

std::optional<Draft> puzzleInField(const QString& field)
{
    const TextLine line = TextLine::from(field, 0);
    if (std::optional<Draft> coded = readCode(line.symbols)) {
        return coded;
    }
    const std::vector<Draft> puzzles = readCellLine(line).puzzles;
    return puzzles.empty() ? std::nullopt : std::optional(puzzles.front());
}

} // namespace

std::optional<NamedTable> NamedTable::withHeader(const TextLine& line)
{
    if (!line.symbols.contains(u"puzzle", Qt::CaseInsensitive)) {
        return std::nullopt;
    }
    for (const QChar separator : {u',', u';', u'\t'}) {
        NamedTable table;
        table.m_separator = separator;
        table.m_columns = csvFields(line.symbols.toLower(), separator);
        if (table.m_columns.contains(u"puzzle") && table.m_columns.contains(u"name")) {
            return table;
        }
    }
    return std::nullopt;
}

std::optional<PuzzleRecord> NamedTable::read(const TextLine& line, LineQueue& following) const
{
    QString text = line.raw;
    QStringList fields = csvFields(text, m_separator);
    std::size_t more = 0;
    while (fields.size() < m_columns.size() && text.count(u'"') % 2 != 0 &&
           more < mostLinesInRecord && following.peek(more)) {
        text += u'\n' + following.peek(more++)->raw;
        fields = csvFields(text, m_separator);
    }
    const auto field = [&](QStringView column) {
        const QString value = fields.value(m_columns.indexOf(column));
        return value.startsWith(u'\'') && looksLikeFormula(value) ? value.sliced(1) : value;
    };
    std::optional<Draft> draft = puzzleInField(field(u"position"));
    draft = draft ? draft : puzzleInField(field(u"puzzle"));
    if (!draft || (more > 0 && fields.size() < m_columns.size())) {
        return std::nullopt;
    }
    following.skip(more);
    PuzzleRecord record = draft->toRecord();
    record.name = field(u"name");
    if (m_columns.contains(u"position") && m_columns.contains(u"comment")) {
        record.library = {field(u"comment"), QDateTime::fromString(field(u"opened"), Qt::ISODate)};
        if (m_columns.contains(u"collection")) {
            record.library->collection = field(u"collection").simplified();
        }
    }
    return record;
}

bool looksLikeFormula(QStringView field)
{
    static const QRegularExpression formula(QStringLiteral(R"(^[\s']*+[-=+@])"));
    return field.contains(formula);
}

} // namespace wings
