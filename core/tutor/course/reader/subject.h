#pragma once

#include "tutor/course/reader/expression.h"
#include "tutor/judge/judge.h"

namespace wings::course {

/// What a lesson is talking about at the moment: a board, and a real or a false pattern on it.
class Subject {
public:
    explicit Subject(Random random) : m_random(random) {}

    /// Acts on a line that sets or checks the subject. False if it is not such a line.
    bool read(const Line& line);

    const Scope& scope() const { return m_scope; }
    const Position& position() const { return m_scope.position; }
    bool hasPattern() const { return m_pattern.has_value(); }
    /// The position alone, with all but a diagram's own cells veiled.
    Scene scene(const Line& line) const;
    /// These fail the line if the lesson has named no such thing.
    const Deduction& pattern(const Line& line) const;
    const Deduction& wing(const Line& line) const;
    const Feedback& feedback(const Line& line) const;

private:
    void readBoard(const Line& line);
    void readDiagram(const Line& line);
    void readFresh(const Line& line);
    void readPattern(const Line& line);
    void readFake(const Line& line);
    void readMistake(const Line& line);
    void readPlay(const Line& line);
    void readName(const Line& line);
    void verify(const Line& line) const;
    void verifyAlone(const Line& line) const;

    void start(const Position& position, CellSet veiled);
    void namePattern(const Deduction& pattern);
    void nameCases();
    void nameLinks(const Chain& chain);
    void accept(Feedback feedback, const QString& verdict, const Line& line);

    Random m_random;
    Scope m_scope;
    /// None before the first board.
    std::optional<CellSet> m_veiled;
    std::optional<Deduction> m_pattern;
    std::optional<Feedback> m_feedback;
};

/// These fail the line at an id that names no such thing.
Technique wingNamed(const QString& id, const Line& line);
Verdict verdictNamed(const QString& id, const Line& line);

} // namespace wings::course
