#include "store/database/columns.h"

#include "grid/notation.h"
#include "techniques/catalogue.h"

#include <QStringList>

namespace wings::columns {

QString fromPosition(const Position& position)
{
    return QString::fromStdString(toLibraryLine(position));
}

std::optional<Position> toPosition(const QString& text)
{
    return parsePosition(text.toStdString());
}

QString fromTechnique(Technique technique)
{
    return QString::fromStdString(std::string(idOf(technique)));
}

std::optional<Technique> toTechnique(const QString& text)
{
    return techniqueWithId(text.toStdString());
}

QString fromTechniques(const std::vector<Technique>& techniques)
{
    QStringList ids;
    for (const Technique technique : techniques) {
        ids.append(fromTechnique(technique));
    }
    return ids.join(' ');
}

std::vector<Technique> toTechniques(const QString& text)
{
    std::vector<Technique> techniques;
    for (const QString& id : text.split(' ', Qt::SkipEmptyParts)) {
        if (const std::optional<Technique> technique = toTechnique(id)) {
            techniques.push_back(*technique);
        }
    }
    return techniques;
}

QDateTime toTime(qint64 millisecondsSinceEpoch)
{
    // Unlike local time, UTC costs no look-up of the zone's rules for each row.
    static const QDateTime epoch = QDateTime::fromMSecsSinceEpoch(0).toUTC();
    return epoch.addMSecs(millisecondsSinceEpoch);
}

} // namespace wings::columns
