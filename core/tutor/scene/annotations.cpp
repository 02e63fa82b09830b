#include "tutor/scene/annotations.h"

#include "grid/notation.h"
#include "text/tr.h"

#include <QStringList>

namespace wings {

Prose nameOf(Colour colour)
{
    const std::array<QString, colourCount> names{Tr::tr("blue"),   Tr::tr("orange"),
                                                 Tr::tr("green"),  Tr::tr("purple"),
                                                 Tr::tr("yellow"), Tr::tr("grey")};
    return Prose(names.at(static_cast<std::size_t>(colour)));
}

QString toText(const Annotations& annotations)
{
    QStringList words;
    for (const Candidate note : annotations.cornerNotes.list()) {
        words += QString::fromStdString(toString(note));
    }
    const auto addColours = [&](const auto& colours) {
        for (const auto& [place, colour] : colours) {
            words += QString::fromStdString(toString(place)) + u'=' +
                     QString::number(static_cast<int>(colour) + 1);
        }
    };
    addColours(annotations.cellColours);
    addColours(annotations.candidateColours);
    return words.join(u' ');
}

Annotations parseAnnotations(const QString& text)
{
    Annotations annotations;
    for (const QString& word : text.split(u' ', Qt::SkipEmptyParts)) {
        const std::string place = word.section(u'=', 0, 0).toStdString();
        const std::optional<Cell> cell = parseCell(place);
        const std::optional<Candidate> candidate = parseCandidate(place);
        const int number = word.section(u'=', 1).toInt();
        const bool isColoured = number >= 1 && number <= colourCount;
        if (candidate && !word.contains(u'=')) {
            annotations.cornerNotes.insert(*candidate);
        } else if (candidate && isColoured) {
            annotations.candidateColours[*candidate] = static_cast<Colour>(number - 1);
        } else if (cell && isColoured) {
            annotations.cellColours[*cell] = static_cast<Colour>(number - 1);
        }
    }
    return annotations;
}

} // namespace wings
