#include "formats/files/file_formats.h"
#include "text/tr.h"

#include <QRegularExpression>

// OpenSudoku's XML: any number of games, in folders.
namespace wings {
namespace {

DigitSet readOpenSudokuNote(const QString& note, int version)
{
    if (note == u"-") {
        return {};
    }
    if (version > 1) {
        return digitsOfMask(numberUpTo(allDigits.mask(), note));
    }
    DigitSet marks;
    for (const QString& item : note.split(u',', Qt::SkipEmptyParts)) {
        if (const int value = numberUpTo(Digit::count, item); value != 0) {
            marks.insert(Digit(value));
        }
    }
    return marks;
}

/// 81 digits, or a version and then `value|note|editable|` for each cell. Version 4 adds a second
/// note after the first, and version 5 a colour after that.
Draft readOpenSudokuData(const QString& data)
{
    static const QRegularExpression header(QStringLiteral(R"(^version: (\d{1,9})\s)"));
    const QRegularExpressionMatch match = header.match(data);
    if (!match.hasMatch()) {
        return Draft::fromSymbols(data.simplified().remove(u' '));
    }
    const int version = match.captured(1).toInt();
    if (version < 1 || version > 5) {
        throw ReadError{Tr::tr("This OpenSudoku game is saved in version %1. Only versions 1 to 5 "
                               "can be read.")
                            .arg(version)};
    }
    const QStringList fields =
        data.sliced(match.capturedEnd()).trimmed().split(u'|', Qt::SkipEmptyParts);
    const int perCell = std::max(version, 3);
    if (fields.size() % perCell != 0) {
        throw ReadError{Tr::tr("This OpenSudoku game is damaged: a cell is incomplete.")};
    }
    requireCellCount(fields.size() / perCell);
    Draft draft;
    for (const Cell cell : allCells) {
        const QStringList own = fields.sliced(qsizetype{cell.index()} * perCell, perCell);
        if (const int value = numberUpTo(Digit::count, own[0]); value != 0) {
            draft[cell].value = Digit(value);
        }
        draft[cell].marks = readOpenSudokuNote(own[1], version);
        if (version >= 4) {
            draft[cell].cornerNotes = readOpenSudokuNote(own[2], version);
        }
        draft[cell].isEntry = numberUpTo(1, own.last()) == 1;
    }
    return draft;
}

class OpenSudokuReader {
public:
    /// Adds the next game, or its fault. False once there are no more.
    bool operator()(XmlSource& xml, RecordQueue& records);

private:
    QString m_folder;
    qint64 m_gamesInFolder = 0;
};

bool OpenSudokuReader::operator()(XmlSource& xml, RecordQueue& records)
{
    while (xml.nextElement()) {
        if (xml.isAt(u"folder") || xml.isAt(u"name")) {
            m_folder = xml.isAt(u"name") ? xml.readText() : xml.attribute("name");
            m_gamesInFolder = 0;
        } else if (xml.isAt(u"game")) {
            const QString number = QString::number(++m_gamesInFolder);
            const QString name = m_folder.isEmpty()
                                     ? QString()
                                     : Tr::tr("%1, no. %2").arg(m_folder.left(150), number);
            try {
                const Draft draft = readOpenSudokuData(xml.attribute("data"));
                records.addPuzzle(draft.toRecord(), name, xml.lineNumber());
            } catch (const ReadError& error) {
                records.addFault(error, xml.lineNumber());
            }
            return true;
        }
    }
    return false;
}

} // namespace

FileFormat openSudokuFormat()
{
    return {.name = "OpenSudoku", .xmlRoot = "opensudoku", .readXml = OpenSudokuReader()};
}

} // namespace wings
