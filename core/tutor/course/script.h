#pragma once

#include <QString>
#include <QStringList>

#include <stdexcept>
#include <vector>

// What the course's files have in common. Each line is
//
//     keyword arguments: prose for the learner
//
// with either or both of the last two parts left out. A line indented by four spaces or more
// continues the one before it, and one that starts with # is a comment.
namespace wings::course {

/// A fault in one of the course's files. It reads "file:line: what is wrong".
class ScriptError : public std::runtime_error {
public:
    ScriptError(const QString& file, int line, const QString& fault);
};

struct Script {
    QString file;
    QString text;

    /// Throws a ScriptError if the file cannot be read.
    static Script load(const QString& path);
};

struct Line {
    QString file;
    int number = 0;
    QString keyword;
    QString arguments;
    /// As written, in English.
    QString prose;

    QStringList words() const { return arguments.split(' ', Qt::SkipEmptyParts); }
    /// The prose in the learner's language. Fails if there is none.
    QString translated() const;

    [[noreturn]] void fail(const QString& fault) const;
    void require(bool holds, const QString& fault) const;
};

std::vector<Line> linesOf(const Script& script);

} // namespace wings::course
