#include "tutor/course/glossary.h"

#include "text/tr.h"

#include <QDirIterator>

#include <algorithm>

namespace wings::course {

Glossary::Glossary(const QString& folder)
{
    for (QDirIterator files(folder, {"glossary.txt"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        read(Script::load(files.next()));
    }
    std::ranges::sort(m_terms, {}, [](const Term& term) { return term.keys.back(); });
}

void Glossary::read(const Script& script)
{
    for (const Line& line : linesOf(script)) {
        const Prose prose(line.translated());
        if (line.keyword == "term") {
            QStringList keys = line.arguments.split(", ", Qt::SkipEmptyParts);
            keys << line.prose.toLower().remove('{').remove('}');
            m_terms.push_back({.keys = keys, .name = prose});
            continue;
        }
        line.require(!m_terms.empty(), "the glossary must begin with a term");
        if (line.keyword == "also") {
            m_terms.back().otherNames = say(Tr::tr("Also called: %1."), prose);
        } else {
            line.require(line.keyword == "say", QString("unknown keyword '%1'").arg(line.keyword));
            m_terms.back().definition.addParagraph(prose);
        }
    }
}

const Term* Glossary::find(const QString& key) const
{
    const auto found = std::ranges::find_if(m_terms, [&](const Term& term) {
        return term.keys.contains(key) || (key.endsWith('s') && term.keys.contains(key.chopped(1)));
    });
    return found == m_terms.end() ? nullptr : &*found;
}

} // namespace wings::course
