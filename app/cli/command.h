#pragma once

#include "proof/deduction.h"

#include <QCommandLineOption>
#include <QCommandLineParser>
#include <QDate>
#include <cstdint>
#include <functional>
#include <vector>

namespace wings::cli {

/// Ends the program with this sentence, and the status for wrong usage.
struct UsageError {
    QString message;
};

QCommandLineOption techniqueOption();
QCommandLineOption countOption();
QCommandLineOption seedOption();

/// A command's options as typed values. Each throws a UsageError at a value that makes no sense.
class Arguments {
public:
    explicit Arguments(const QCommandLineParser& parser) : m_parser(parser) {}

    QString file() const { return m_parser.positionalArguments().first(); }
    bool has(const QString& option) const { return m_parser.isSet(option); }
    QString text(const QString& option) const { return m_parser.value(option); }
    bool wantsJson() const { return has(QStringLiteral("json")); }

    std::uint64_t number(const QString& option, std::uint64_t least) const;
    QDate date(const QString& option) const;
    /// The place of its value among `choices`.
    qsizetype choice(const QString& option, const QStringList& choices) const;
    /// The option must be there.
    std::vector<Cell> cells(const QString& option) const;
    CandidateSet candidates(const QString& option) const;

    Technique technique() const;
    std::uint64_t count() const { return number(QStringLiteral("count"), 0); }
    /// A new one for each call, unless it is given.
    std::uint64_t seed() const;

private:
    QStringList items(const QString& option) const;

    const QCommandLineParser& m_parser;
};

enum class Exit { Done = 0, BadInput = 1, WrongUsage = 2 };

struct Command {
    QString name;
    /// One line for the list of commands.
    QString summary;
    /// What its own help adds, and a whole call that works.
    QString details;
    QString example;
    bool takesFile = true;
    /// Beyond `--json` and `--help`.
    QList<QCommandLineOption> options;
    std::function<Exit(const Arguments&)> run;
};

Command readCommand();
Command wingsCommand();
Command explainCommand();
Command whyCommand();
Command judgeCommand();
Command answerCommand();
Command solveCommand();
Command generateCommand();
Command quizCommand();

} // namespace wings::cli
