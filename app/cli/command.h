#pragma once

#include "app/cli/arguments.h"

#include <QCommandLineOption>

#include <functional>

namespace wings::cli {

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
Command solveCommand();
Command generateCommand();
Command quizCommand();

} // namespace wings::cli
