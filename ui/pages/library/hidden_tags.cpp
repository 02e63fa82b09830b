#include "ui/pages/library/hidden_tags.h"

#include "store/database/columns.h"
#include "techniques/catalogue.h"
#include "tutor/patterns/names.h"
#include "ui/pages/remember.h"

#include <QRegularExpression>

namespace wings {
namespace {

constexpr auto hidesTagsKey = "library/hidesTags";

/// Matches the name or the id of any tag, also as in "XY wings" and "w_wing".
QRegularExpression anyTagName()
{
    static const QRegularExpression joint(QStringLiteral("[- ]"));
    QStringList names;
    for (const Technique technique : allTechniques()) {
        if (tierOf(technique) == Tier::Basic) {
            continue;
        }
        for (const QString& name : {nameOfNeed(technique), columns::fromTechnique(technique)}) {
            QStringList words = name.split(joint);
            for (QString& word : words) {
                word = QRegularExpression::escape(word);
            }
            names.append(words.join(QStringLiteral("[-_ ]?")));
        }
    }
    return QRegularExpression(
        QStringLiteral(R"((?<!\pL)(x|xy-|x-)?(%1)s?(?!\pL))").arg(names.join('|')),
        QRegularExpression::CaseInsensitiveOption);
}

} // namespace

bool areTagsHidden(const QSettings& settings)
{
    return settings.value(hidesTagsKey).toBool();
}

void setTagsHidden(QSettings& settings, bool hidden)
{
    remember(settings, hidesTagsKey, hidden);
}

QString withoutSpoilers(const QString& text, const QSettings& settings)
{
    if (!areTagsHidden(settings)) {
        return text;
    }
    static const QRegularExpression tagName = anyTagName();
    return QString(text).replace(tagName, QStringLiteral("•••"));
}

} // namespace wings
