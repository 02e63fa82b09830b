#pragma once

#include "tutor/exercise/tasks.h"
#include "tutor/quiz/question.h"

#include <QStringList>

#include <span>

// A set: positions that somebody chose, each with a question. An entry only points at a wing. The
// solver must find it there, and all answers come from that.
namespace wings {

/// The kinds of question that an entry can ask. The first is the default.
inline constexpr std::array setKinds{QuestionKind::Find, QuestionKind::FindWings,
                                     QuestionKind::Strike, QuestionKind::Zone,
                                     QuestionKind::Follow};
/// The most positions that make one round, presentation or worksheet.
inline constexpr int mostInSet = 60;
/// The characters of a note that fit beside a board. A longer one is kept whole, and shown cut.
inline constexpr int longestNote = 400;

/// What an entry asks, as it is stored and exported. Both are empty for a plain puzzle.
struct SetTask {
    /// A kind's id, and then `named` if the learner is told which wing it is.
    QString question;
    /// The wing's id, its cells and a strike: `y-wing r1c2 r1c5 r3c4 7r3c2`. Any part may be left
    /// out, and the easiest wing that fits the rest is taken.
    QString pattern;

    bool isEmpty() const { return question.isEmpty() && pattern.isEmpty(); }
    /// Nothing unless it is one of setKinds.
    std::optional<QuestionKind> kind() const;
    Naming naming() const;

    bool operator==(const SetTask&) const = default;
};

SetTask setTask(QuestionKind kind, Naming naming, const std::optional<Deduction>& wing);

struct SetEntry {
    Position position;
    SetTask task;
    /// These two are a user's own text, and may give the answer away.
    QString name;
    QString note;
};

/// The wings of a board that an entry can ask about, easiest first.
std::vector<Deduction> wingsToAsk(const Position& position);

struct EntryQuestion {
    std::optional<Question> question;
    /// If there is none: the entry's name, and why, as plain text.
    QString fault;
};

/// A plain puzzle is solved as far as its first wing, and asks to find that.
EntryQuestion questionOf(const SetEntry& entry);

struct QuestionSet {
    /// A user's own text.
    QString name;
    std::vector<Question> questions;
    /// The fault of each entry that gave no question.
    QStringList faults;
};

QuestionSet questionSetOf(const QString& name, std::span<const SetEntry> entries);

} // namespace wings
