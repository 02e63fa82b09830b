#include "tutor/course/reader/subject.h"

#include "grid/notation.h"
#include "proof/deduction.h"
#include "solve/fillings.h"
#include "solve/generator.h"
#include "solve/path.h"
#include "solve/random.h"
#include "solve/solutions.h"
#include "techniques/catalogue.h"
#include "tutor/patterns/argument.h"
#include "tutor/patterns/basic_stage.h"
#include "tutor/patterns/search.h"
#include "tutor/patterns/walkthrough.h"

#include <QRegularExpression>
#include <algorithm>

namespace wings::course {
namespace {

struct FreshBoard {
    Position position;
    Deduction step;
};

/// The techniques that come up often enough for that to be quick.
bool hasFreshBoards(Technique technique)
{
    return technique <= Technique::Pointing || technique == Technique::NakedPair;
}

/// A position on a new puzzle in which a single, a pointing step or a naked pair comes next, and
/// leaves no doubt: there is no other single, and the cells prove nothing more.
FreshBoard freshBoard(Technique technique, Random& random)
{
    assert(hasFreshBoards(technique));
    // A puzzle's last cell is a lone single too, but there is nothing to look for.
    constexpr int fewestEmptyCells = 25;
    for (;;) {
        Position position = randomPuzzle(random).puzzle;
        for (const Deduction& step : solvingPath(position, Technique::NakedPair).steps) {
            if (step.technique == technique && position.emptyCells().size() >= fewestEmptyCells &&
                (step.placement ? singlesOf(position).size() == 1
                                : Fillings(position, step.cells).provedStrikes() == step.strikes)) {
                return {position, step};
            }
            apply(step, position);
        }
    }
}

Cell cellNamed(const QString& word, const Line& line)
{
    const std::optional<Cell> cell = parseCell(word.toStdString());
    line.require(cell.has_value(), QString("'%1' is not a cell").arg(word));
    return *cell;
}

std::vector<Cell> cellsNamed(const QStringList& words, const Line& line)
{
    std::vector<Cell> cells;
    for (const QString& word : words) {
        cells.push_back(cellNamed(word, line));
    }
    return cells;
}

std::optional<Deduction> patternIn(const Position& position, Technique technique, CellSet cells)
{
    const std::vector<Deduction> found = tierOf(technique) == Tier::Wing
                                             ? recognise(technique, position, cells)
                                             : findAll(technique, position);
    const auto match = std::ranges::find_if(found, [&](const Deduction& each) {
        return cells == (each.placement ? CellSet{each.placement->cell} : each.cells);
    });
    return match == found.end() ? std::nullopt : std::optional(*match);
}

Technique techniqueNamed(const QString& id, const Line& line)
{
    const std::optional<Technique> technique = techniqueWithId(id.toStdString());
    line.require(technique.has_value(), QString("unknown technique '%1'").arg(id));
    return *technique;
}

} // namespace

Technique wingNamed(const QString& id, const Line& line)
{
    const Technique technique = techniqueNamed(id, line);
    line.require(tierOf(technique) == Tier::Wing, "expected a wing");
    return technique;
}

Verdict verdictNamed(const QString& id, const Line& line)
{
    const std::optional<Verdict> verdict = verdictWithId(id);
    line.require(verdict.has_value(), QString("unknown verdict '%1'").arg(id));
    return *verdict;
}

bool Subject::read(const Line& line)
{
    static const std::map<QString, std::function<void(Subject&, const Line&)>> readers{
        {"board", &Subject::readBoard},     {"diagram", &Subject::readDiagram},
        {"pattern", &Subject::readPattern}, {"fake", &Subject::readFake},
        {"mistake", &Subject::readMistake}, {"play", &Subject::readPlay},
        {"let", &Subject::readName},        {"verify", &Subject::verify},
        {"alone", &Subject::verifyAlone},   {"fresh", &Subject::readFresh},
    };
    const auto found = readers.find(line.keyword);
    if (found == readers.end()) {
        return false;
    }
    line.require(m_veiled || line.keyword == "board" || line.keyword == "diagram" ||
                     line.keyword == "fresh",
                 "there is no board yet");
    found->second(*this, line);
    return true;
}

Scene Subject::scene(const Line& line) const
{
    line.require(m_veiled.has_value(), "there is no board yet");
    return {.position = position(), .veiled = *m_veiled};
}

const Deduction& Subject::pattern(const Line& line) const
{
    line.require(m_pattern.has_value(), "there is no pattern yet");
    return *m_pattern;
}

const Deduction& Subject::wing(const Line& line) const
{
    line.require(tierOf(pattern(line).technique) != Tier::Basic, "this needs a wing or a chain");
    return *m_pattern;
}

const Feedback& Subject::feedback(const Line& line) const
{
    line.require(m_feedback.has_value(), "there is no fake or mistake yet");
    return *m_feedback;
}

void Subject::start(const Position& position, CellSet veiled)
{
    *this = Subject(m_random);
    m_scope.position = position;
    m_veiled = veiled;
}

void Subject::readBoard(const Line& line)
{
    const std::optional<Position> board = parsePosition(line.arguments.toStdString());
    line.require(board.has_value(), "expected 81 cells or a HoDoKu library line");
    const int count = countSolutions(*board);
    line.require(count > 0, "this board has no solution");
    line.require(count == 1, "this board has more than one solution");
    start(*board, {});
}

void Subject::readDiagram(const Line& line)
{
    static const QRegularExpression form("^(\\w+)=([1-9]+)$");
    Position diagram;
    CellSet shown;
    for (const QString& word : line.words()) {
        const QRegularExpressionMatch match = form.match(word);
        DigitSet digits;
        for (const QChar symbol : match.captured(2)) {
            digits.insert(Digit(symbol.digitValue()));
        }
        line.require(digits.size() >= 2, "expected cells with candidates, such as r1c1=12");
        const Cell cell = cellNamed(match.captured(1), line);
        diagram.setCandidates(cell, digits);
        shown.insert(cell);
    }
    line.require(countSolutions(diagram, 1) > 0, "this diagram has no solution");
    start(diagram, allCells - shown);
}

void Subject::readPattern(const Line& line)
{
    const Technique technique = techniqueNamed(line.words().value(0), line);
    const CellSet cells = CellSet::of(cellsNamed(line.words().mid(1), line));
    line.require(!cells.empty(), "name the pattern's cells");
    const std::optional<Deduction> found = patternIn(position(), technique, cells);
    line.require(found.has_value(), "the solver finds no such pattern in these cells");
    namePattern(*found);
}

void Subject::readFresh(const Line& line)
{
    if (line.arguments.isEmpty()) {
        start(randomPuzzle(m_random).puzzle, {});
        m_scope.names["filled"] = {position().filledCells()};
        m_scope.names["here"] = {
            CellSet{std::ranges::min(position().emptyCells(), {}, [&](Cell cell) {
                return std::abs(position().candidates(cell).size() - 3);
            })}};
        return;
    }
    const Technique technique = techniqueNamed(line.arguments, line);
    line.require(hasFreshBoards(technique), "there are no fresh boards for this technique");
    const auto [board, step] = freshBoard(technique, m_random);
    start(board, {});
    namePattern(step);
}

void Subject::namePattern(const Deduction& pattern)
{
    m_pattern = pattern;
    m_feedback.reset();
    auto& names = m_scope.names;
    names["pattern"] = {pattern.placement ? CellSet{pattern.placement->cell} : pattern.cells};
    names["pivot"] = {m_pattern->pivot};
    names["wings"] = {m_pattern->wings};
    names["z"] = {m_pattern->digits};
    names["houses"] = {m_pattern->houses};
    names["zone"] = {m_pattern->zone};
    names["strikes"] = {m_pattern->strikes};
    names["targets"] = {m_pattern->strikes.cells()};
    if (hasArgument(pattern)) {
        nameCases();
        nameLinks(pattern.chain);
    }
    if (tierOf(pattern.technique) == Tier::Wing) {
        const Pattern& wing = patternOf(pattern.technique);
        names["start"] = {CellSet{startOf(position(), wing, pattern)}};
        int number = 0;
        for (const Cell dead : tellingDeadEnds(position(), wing)) {
            names["dead" + QString::number(++number)] = {CellSet{dead}};
        }
    }
}

void Subject::nameCases()
{
    const Argument argument(position(), *m_pattern);
    for (int index = 0; index < argument.caseCount(); ++index) {
        const Candidate supposed = argument.story(index).supposed();
        const QString number = QString::number(index + 1);
        m_scope.names["from" + number] = {argument.story(index).suppositions().cells()};
        m_scope.names["x" + number] = {DigitSet{supposed.digit}};
        m_scope.names["to" + number] = {argument.landing(index).cells()};
    }
}

void Subject::nameLinks(const Chain& chain)
{
    for (std::size_t at = 1; at < chain.size(); ++at) {
        const QString name = (at % 2 == 1 ? "link" : "join") + QString::number((at + 1) / 2);
        m_scope.names[name] = {chain[at - 1].candidates() | chain[at].candidates()};
    }
    if (!chain.empty()) {
        m_scope.names["end1"] = {chain.front().candidates()};
        m_scope.names["end2"] = {chain.back().candidates()};
    }
}

void Subject::accept(Feedback feedback, const QString& verdict, const Line& line)
{
    line.require(feedback.verdict == verdictNamed(verdict, line),
                 QString("the judge's verdict is '%1'").arg(idOf(feedback.verdict)));
    m_feedback = std::move(feedback);
}

void Subject::readFake(const Line& line)
{
    const QStringList words = line.words();
    const qsizetype slash = words.indexOf("/");
    line.require(slash >= 2, "expected a verdict, a technique, and cells on either side of a /");
    const Figure figure{techniqueNamed(words[1], line), cellsNamed(words.mid(2, slash - 2), line),
                        cellsNamed(words.mid(slash + 1), line)};
    if (const std::optional<Prose> fault = shapeError(figure)) {
        line.fail(fault->markup());
    }
    accept(judge(position(), figure), words[0], line);
    m_pattern.reset();

    m_scope.names = {{"pattern", {figure.cells()}},
                     {"pivot", {figure.pivotCells()}},
                     {"wings", {figure.wingCells()}}};
    nameLinks(patternOf(figure.technique).read(position(), figure.cells()).chain);
}

void Subject::readMistake(const Line& line)
{
    const Value wrong = m_scope.evaluate(line.arguments.section(' ', 1), line);
    accept(judgeStrikes(position(), wing(line), candidatesOf(wrong, position(), line)),
           line.words().value(0), line);
}

void Subject::readPlay(const Line& line)
{
    line.require(m_veiled->empty(), "a diagram cannot be played");
    if (line.arguments == "pattern") {
        apply(pattern(line), m_scope.position);
    } else {
        line.require(line.arguments == "routine", "expected 'pattern' or 'routine'");
        m_scope.position = routineSteps(position()).end;
    }
    m_pattern.reset();
    m_feedback.reset();
}

void Subject::readName(const Line& line)
{
    static const QRegularExpression form("^([a-z][a-z0-9]*) = (.+)$");
    const QRegularExpressionMatch match = form.match(line.arguments);
    line.require(match.hasMatch(), "expected 'let name = expression'");
    m_scope.names[match.captured(1)] = m_scope.evaluate(match.captured(2), line);
}

void Subject::verify(const Line& line) const
{
    const QStringList sides = line.arguments.split(" = ");
    line.require(sides.size() == 2, "expected 'verify expression = expression'");
    const Value left = m_scope.evaluate(sides[0], line);
    const Value right = m_scope.evaluate(sides[1], line);
    const auto text = [](const Value& value) {
        return std::visit([](const auto& each) { return markupOf(each); }, value.content);
    };
    line.require(left.content == right.content,
                 QString("false: '%1' is not '%2'").arg(text(left), text(right)));
}

void Subject::verifyAlone(const Line& line) const
{
    line.require(line.arguments.isEmpty() || line.arguments == "any",
                 "expected 'alone' or 'alone any'");
    const Deduction& named = pattern(line);
    const std::vector<Deduction> found =
        line.arguments.isEmpty() ? findAll(named.technique, position()) : findWings(position());
    line.require(found.size() == 1 && found.front().cells == named.cells,
                 QString("false: the board has %1 such patterns that strike").arg(found.size()));
}

} // namespace wings::course
