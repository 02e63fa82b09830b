#include "tutor/quiz/question_set.h"

#include "grid/notation.h"
#include "solve/path.h"
#include "solve/solutions.h"
#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/quiz/question_maker.h"

#include <QRegularExpression>

#include <algorithm>

namespace wings {
namespace {

/// In any case and with any punctuation, since a spreadsheet's user may have typed them.
QStringList wordsOfTask(const QString& text)
{
    static const QRegularExpression gap(QStringLiteral(R"([\s,;.]+)"));
    return text.toLower().split(gap, Qt::SkipEmptyParts);
}

QStringList wordsOfWing(const Deduction& wing)
{
    QStringList words{QString::fromUtf8(idOf(wing.technique))};
    for (const Cell cell : wing.cells) {
        words << QString::fromStdString(toString(cell));
    }
    // The same cells can be read in more than one way.
    return words << QString::fromStdString(toString(wing.strikes.list().front()));
}

/// Whether all that the pattern says is true of this wing.
bool fitsPattern(const Deduction& wing, const QStringList& pattern)
{
    QStringList words = wordsOfWing(wing);
    for (const Candidate strike : wing.strikes.list()) {
        words << QString::fromStdString(toString(strike));
    }
    return std::ranges::all_of(pattern, [&](const QString& word) { return words.contains(word); });
}

Position atFirstWing(const Position& start)
{
    const auto stepBeforeWing = [](const Position& position) {
        const std::optional<Deduction> step = nextStep(position);
        return step && tierOf(step->technique) != Tier::Wing ? step : std::nullopt;
    };
    return walkPath(start, stepBeforeWing, BasicSteps::Skipped).end;
}

} // namespace

std::optional<QuestionKind> SetTask::kind() const
{
    QStringList words = wordsOfTask(question);
    words.removeAll("named");
    const std::optional<QuestionKind> kind =
        words.isEmpty() ? setKinds.front() : questionKindWithId(words.join(' '));
    return std::ranges::count(setKinds, kind) > 0 ? kind : std::nullopt;
}

Naming SetTask::naming() const
{
    return wordsOfTask(question).contains("named") ? Naming::Named : Naming::Unnamed;
}

SetTask setTask(QuestionKind kind, Naming naming, const std::optional<Deduction>& wing)
{
    assert(std::ranges::count(setKinds, kind) > 0);
    return {idOf(kind) + (naming == Naming::Named ? " named" : ""),
            wing ? wordsOfWing(*wing).join(' ') : QString()};
}

std::vector<Deduction> wingsToAsk(const Position& position)
{
    // Where the marks allow no solution, a wing may strike a digit that is true.
    if (countSolutions(position, 1) == 0) {
        return {};
    }
    std::vector<Deduction> all = findEveryWing(position);
    std::erase_if(all, [](const Deduction& wing) { return !canBeAskedAbout(wing); });
    return all;
}

EntryQuestion questionOf(const SetEntry& entry)
{
    const auto failure = [&](const QString& reason) {
        return EntryQuestion{
            .fault = entry.name.isEmpty() ? reason : Tr::tr("“%1”: %2").arg(entry.name, reason)};
    };
    const SetTask& task = entry.task;
    const std::optional<QuestionKind> kind = task.kind();
    if (!kind) {
        QStringList ids;
        for (const QuestionKind each : setKinds) {
            ids << idOf(each);
        }
        return failure(Tr::tr("“%1” is no question. Write one of these: %2.")
                           .arg(task.question, ids.join(Tr::tr(", "))));
    }
    if (countSolutions(entry.position, 1) == 0) {
        return failure(Tr::tr("The digits and marks of this board allow no solution."));
    }
    const Position position = task.isEmpty() ? atFirstWing(entry.position) : entry.position;
    const QStringList pattern = wordsOfTask(task.pattern);
    std::vector<Deduction> fitting = wingsToAsk(position);
    std::erase_if(fitting, [&](const Deduction& wing) { return !fitsPattern(wing, pattern); });
    if (fitting.empty()) {
        return failure(pattern.isEmpty()
                           ? Tr::tr("This board has no pattern to ask about.")
                           : Tr::tr("The pattern “%1” is not on this board.").arg(task.pattern));
    }
    // A longer chain may have all the cells of the one that is meant.
    std::ranges::stable_partition(
        fitting, [&](const Deduction& wing) { return wordsOfWing(wing).size() == pattern.size(); });
    for (const Deduction& wing : fitting) {
        if (std::optional<Question> question = questionOn(position, wing, *kind, task.naming())) {
            const QString note = entry.note.simplified();
            question->note =
                note.size() > longestNote ? QString(note.left(longestNote) + u'…') : note;
            return {std::move(question)};
        }
    }
    return failure(Tr::tr("The question “%1” does not suit this pattern.").arg(idOf(*kind)));
}

QuestionSet questionSetOf(const QString& name, std::span<const SetEntry> entries)
{
    QuestionSet set{name};
    for (const SetEntry& entry : entries) {
        if (EntryQuestion made = questionOf(entry); made.question) {
            set.questions.push_back(std::move(*made.question));
        } else {
            set.faults << made.fault;
        }
    }
    return set;
}

} // namespace wings
