#include "app/cli/text.h"

#include "text/wording.h"

#include <QStringList>

#include <algorithm>
#include <utility>

namespace wings::cli {
namespace {

constexpr qsizetype textWidth = 80;

QString listLead(std::size_t number, std::size_t count)
{
    return QString::number(number).rightJustified(QString::number(count).size()) + ". ";
}

} // namespace

QString plain(const Prose& prose)
{
    return Wording().plain(prose);
}

QString printable(QString text)
{
    std::ranges::replace_if(
        text, [](QChar symbol) { return symbol.category() == QChar::Other_Control; }, u' ');
    return text;
}

QString heading(const QString& title, std::uint64_t number)
{
    return (number > 1 ? QStringLiteral("\n") : QString()) + title + u'\n' +
           QString(std::min(title.size(), textWidth), u'═') + "\n\n";
}

QString paragraphs(const QString& text, const QString& lead)
{
    const QString indent(lead.size(), u' ');
    QString wrapped;
    QString start = lead;
    for (const QString& paragraph : text.split(u'\n')) {
        QString line;
        for (const QString& word : paragraph.split(u' ', Qt::SkipEmptyParts)) {
            if (!line.isEmpty() && start.size() + line.size() + 1 + word.size() > textWidth) {
                wrapped += std::exchange(start, indent) + std::exchange(line, {}) + u'\n';
            }
            line += line.isEmpty() ? word : u' ' + word;
        }
        wrapped += (line.isEmpty() ? line : std::exchange(start, indent) + line) + u'\n';
    }
    return wrapped;
}

QString listItem(std::size_t number, std::size_t count, const QString& text)
{
    return paragraphs(text, listLead(number, count));
}

QString stageList(const Stages& stages)
{
    QStringList items;
    for (const Stage& stage : stages) {
        items += listItem(items.size() + 1, stages.size(),
                          plain(stage.title) + u'\n' + plain(stage.text));
    }
    return items.join(u'\n');
}

} // namespace wings::cli
