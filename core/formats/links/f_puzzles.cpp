#include "formats/links/f_puzzles.h"

#include "formats/links/lz_string.h"
#include "formats/read_error.h"
#include "formats/text/json_grid.h"
#include "formats/variant.h"
#include "text/tr.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>

namespace wings {

Draft readFPuzzles(const QString& packed)
{
    const std::optional<QString> json = unpackLzString(QUrl::fromPercentEncoding(packed.toUtf8()));
    const QJsonObject puzzle = QJsonDocument::fromJson(json.value_or(QString()).toUtf8()).object();
    requireSizeNine(puzzle[u"size"].toInt(9));
    std::optional<Draft> draft = readJsonGrid(puzzle[u"grid"].toArray());
    if (!draft) {
        throw ReadError{
            Tr::tr("This f-puzzles link is damaged or cut short. Copy it again, whole.")};
    }
    // Scripts add constraints of their own, so whatever is not known to be harmless is one.
    static const QStringList harmless{"size",
                                      "grid",
                                      "title",
                                      "author",
                                      "ruleset",
                                      "solution",
                                      "disabledlogic",
                                      "highlightConflicts",
                                      "truecandidatesoptions"};
    static const QStringList drawings{"line", "rectangle", "circle", "text", "cage"};
    for (const QString& key : puzzle.keys()) {
        if (harmless.contains(key) || !holdsSomething(puzzle[key])) {
            continue;
        }
        if (!drawings.contains(key)) {
            refuseVariant();
        }
        requireMereDecoration(*draft);
    }
    draft->name = puzzle[u"title"].toString();
    return *draft;
}

} // namespace wings
