#include "tutor/patterns/forum_answer.h"

#include "formats/writer.h"
#include "text/eureka.h"
#include "text/tr.h"
#include "text/wording.h"
#include "tutor/explain/case_steps.h"
#include "tutor/patterns/argument.h"
#include "tutor/patterns/names.h"

namespace wings {
namespace {

/// Indented, since not every forum's Markdown knows fences.
QString codeBlock(const QStringList& lines)
{
    return "    " + lines.join("\n    ");
}

Prose gistOf(const Position& position, const Deduction& step)
{

    const Argument argument(position, step);
    if (argument.isAimed()) {
        return say(Tr::tr("%1, and each case rules the target out or is impossible."),
                   statementOf(argument.suppositions()));
    }
    if (!step.chain.empty()) {
        return say(Tr::tr("Follow the chain from either end: %1."), argument.conclusion());
    }
    return say(Tr::tr("%1, and whichever it is, %2."), statementOf(argument.suppositions()),
               argument.conclusion());
}

} // namespace

QStringList proofLines(const Position& position, const Deduction& step)
{
    const Argument argument(position, step);
    if (const QString line = eurekaOf(step, argument.proof()); !line.isEmpty()) {
        return {line};
    }
    QStringList lines;
    for (int index = 0; index < argument.caseCount(); ++index) {
        const CaseStory& story = argument.story(index);
        std::vector<Prose> facts{statementOf(story.suppositions())};
        for (const Candidate truth : story.truths()) {
            facts.push_back(statementOf({truth}));
        }
        facts.push_back(story.contradiction() ? lackIn(*story.contradiction())
                                              : statementOf(argument.landing(index)));
        QStringList told;
        for (const Prose& fact : facts) {
            told << Wording().plain(fact);
        }
        told.removeDuplicates();
        lines << Tr::tr("If %1").arg(told.join(" -> "));
    }
    return lines;
}

QString forumAnswer(const Position& position, const Deduction& step)
{
    QStringList parts{QString("**%1**").arg(Wording().plain(headlineOf(step))),
                      Wording().plain(gistOf(position, step)).simplified()};
    const QStringList block = proofLines(position, step) << QString();
    parts << codeBlock(block + writePuzzle(position, OutputFormat::PencilMarkGrid).split(u'\n'))
          << Tr::tr("[Open this position](%1)")
                 .arg(writePuzzle(position, OutputFormat::SudokuWikiUrl));
    return parts.join("\n\n") + u'\n';
}

} // namespace wings
