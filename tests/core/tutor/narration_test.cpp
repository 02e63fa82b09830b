#include "proof/checker.h"
#include "solve/easiest.h"
#include "solve/generator.h"
#include "techniques/catalogue.h"
#include "tests/core/tutor/told.h"
#include "tutor/judge/wing_feedback.h"
#include "tutor/patterns/walkthrough.h"

#include <QRegularExpression>
#include <rapidcheck/gtest.h>

// Reads the sentences of nets and grouped chains as a learner would, with no help from the code
// that wrote them. Each must follow from those before it, and each inference of the proof must be
// told.

namespace wings {
namespace {

using Words = QStringList;

CellSet cellsIn(const QString& words)
{
    CellSet named;
    for (const QRegularExpressionMatch& match :
         QRegularExpression("r[1-9]c[1-9]").globalMatch(words)) {
        named.insert(cell(match.captured().toStdString()));
    }
    return named;
}

DigitSet digitsIn(QString words)
{
    return digits(words.remove(QRegularExpression("[^1-9]")).toStdString());
}

CellSet houseIn(const QString& words)
{
    const int number = words.back().digitValue() - 1;
    const QChar kind = words.front().toLower();
    return House::fromIndex(9 * static_cast<int>(QString("rcb").indexOf(kind)) + number).cells();
}

class Reader {
public:
    Reader(const Position& position, CandidateSet options)
        : m_position(position), m_options(options)
    {
    }

    CandidateSet lost;
    CandidateSet held;
    bool isImpossible = false;

    /// False if the sentence is of no known form, or does not follow.
    bool accepts(const QString& sentence)
    {
        for (const auto& [form, test] : forms()) {
            if (const QRegularExpressionMatch match = form.match(sentence); match.hasMatch()) {
                return test(*this, match.capturedTexts());
            }
        }
        return false;
    }

    /// Whether the step with this number is the one that was last referred to.
    bool wasLastCause(int step) const { return m_steps.at(step) == m_lastCause; }
    int stepCount() const { return static_cast<int>(m_steps.size()); }

private:
    using Form = std::pair<QRegularExpression, bool (*)(Reader&, const Words&)>;

    static CandidateSet claim(const QString& cellWords, const QString& digitWords)
    {
        CandidateSet all;
        for (const Digit digit : digitsIn(digitWords)) {
            all.insert(digit, cellsIn(cellWords));
        }
        return all;
    }

    CandidateSet left(CellSet cells, DigitSet digits = allDigits) const
    {
        return m_position.candidatesIn(cells, digits) - lost;
    }

    bool hold(const CandidateSet& options)
    {
        m_steps.push_back(options);
        held |= options.size() == 1 ? options : CandidateSet();
        return true;
    }

    bool lose(const CandidateSet& losses, const CandidateSet& cause)
    {
        m_lastCause = cause;
        lost |= losses;
        return std::ranges::count(m_steps, cause) > 0 &&
               std::ranges::all_of(cause.list(), [&](Candidate each) {
                   return rivalsOf(m_position, each).containsAll(losses);
               });
    }

    static const std::vector<Form>& forms()
    {
        const auto form = [](QString pattern) {
            pattern.replace("CELLS", "((?:r\\dc\\d(?:, | or | and )?)+)")
                .replace("DIGITS", "((?:\\d(?:, | or )?)+)")
                .replace("HOUSE", "((?:row|column|box) \\d)")
                .replace("LEAD", "(?:then|also,)");
            return QRegularExpression('^' + pattern + '$',
                                      QRegularExpression::CaseInsensitiveOption);
        };
        static const std::vector<Form> all{
            {form("Suppose CELLS is DIGITS"),
             [](Reader& r, const Words& w) {
                 r.m_supposed = claim(w[1], w[2]);
                 r.lost = r.m_supposed.size() > 1 ? r.m_options - r.m_supposed : CandidateSet();
                 return r.m_options.containsAll(r.m_supposed) && r.hold(r.m_supposed);
             }},
            {form("LEAD CELLS loses its DIGITS, because it shares HOUSE with CELLS"),
             [](Reader& r, const Words& w) {
                 return houseIn(w[3]).containsAll(cellsIn(w[1] + w[4])) &&
                        r.lose(claim(w[1], w[2]), claim(w[4], w[2]));
             }},
            {form("LEAD CELLS (?:loses its|lose their) DIGITS, because (?:it|each of them) sees "
                  "CELLS"),
             [](Reader& r, const Words& w) {
                 return r.lose(claim(w[1], w[2]), claim(w[3], w[2]));
             }},
            {form("LEAD CELLS is not DIGITS, because it is DIGITS"),
             [](Reader& r, const Words& w) {
                 return r.lose(claim(w[1], w[2]), claim(w[1], w[3]));
             }},

            {form("(?:It|CELLS) has one candidate left, so (?:it|CELLS) is DIGITS"),
             [](Reader& r, const Words& w) {
                 const CandidateSet truth = claim(w[1] + w[2], w[3]);
                 return r.left(truth.cells()) == truth && r.hold(truth);
             }},
            {form("That leaves (\\w+) places? for DIGITS in HOUSE, so CELLS is \\2"),
             [](Reader& r, const Words& w) {
                 const CandidateSet places = claim(w[4], w[2]);
                 return markupOf(places.size()) == w[1] &&
                        r.left(houseIn(w[3]), digitsIn(w[2])) == places && r.hold(places);
             }},
            {form("HOUSE has (\\w+) places? left for DIGITS, so CELLS is \\3"),
             [](Reader& r, const Words& w) {
                 const CandidateSet places = claim(w[4], w[3]);
                 return markupOf(places.size()) == w[2] &&
                        r.left(houseIn(w[1]), digitsIn(w[3])) == places && r.hold(places);
             }},
            {form("Now CELLS has no candidate left"),
             [](Reader& r, const Words& w) {
                 return r.isImpossible = r.m_position.emptyCells().containsAll(cellsIn(w[1])) &&
                                         r.left(cellsIn(w[1])).empty();
             }},
            {form("Now HOUSE has no place left for DIGITS"),
             [](Reader& r, const Words& w) {
                 return r.isImpossible =
                            !r.m_position.candidatesIn(houseIn(w[1]), digitsIn(w[2])).empty() &&
                            r.left(houseIn(w[1]), digitsIn(w[2])).empty();
             }},
            {form("That cannot be|So this case is not the true one"),
             [](Reader& r, const Words&) { return r.isImpossible; }},
            {form("(?:The target sees it, so|So) in this case CELLS is not DIGITS"),
             [](Reader& r, const Words& w) { return r.lose(claim(w[1], w[2]), r.m_steps.back()); }},
            {form("There is nothing to follow: in this case the DIGITS lands right here"),
             [](Reader& r, const Words& w) {
                 return r.stepCount() == 1 && r.m_supposed.digits() == digitsIn(w[1]);
             }},
        };
        return all;
    }

    Position m_position;
    CandidateSet m_options;
    CandidateSet m_supposed;
    /// What each step made true, from the supposition on.
    std::vector<CandidateSet> m_steps;
    CandidateSet m_lastCause;
};

void readStage(Reader& reader, const Stage& stage)
{
    static const QRegularExpression reference(R"( \((?:supposed|step (\d+))\))");
    for (QString sentence :
         Wording().plain(stage.text).split(QRegularExpression(R"(\.\s*)"), Qt::SkipEmptyParts)) {
        RC_LOG() << sentence.toStdString() << '\n';
        if (sentence.toInt() > 0) {
            RC_ASSERT(sentence.toInt() == reader.stepCount());
            continue;
        }
        const QRegularExpressionMatch earlier = reference.match(sentence);
        RC_ASSERT(reader.accepts(sentence.remove(reference)));
        RC_ASSERT(!earlier.hasMatch() || reader.wasLastCause(earlier.captured(1).toInt()));
    }
    for (const Emphasis& each : stage.scene.emphases) {
        RC_ASSERT(each.style != Emphasis::Style::True || reader.held.contains(each.candidate));
        RC_ASSERT(each.style != Emphasis::Style::Lost || reader.lost.contains(each.candidate));
    }
}

void readArgument(const Position& position, const Deduction& step)
{
    RC_LOG() << toLibraryLine(position) << '\n';
    const Proof proof = prove(position, step);
    const Stages stages = walkthrough(position, step);
    expectWellFormed(stages);
    std::vector<Reader> readers;
    for (const Stage& stage : stages) {
        if (stage.supposed) {
            readers.emplace_back(position, optionsOf(position, proof.split));
        }
        if (stage.kind == Stage::Kind::Case) {
            readStage(readers.back(), stage);
        }
    }
    const auto hasInferences = [](const Case& each) { return !each.inferences.empty(); };
    RC_ASSERT(std::ssize(readers) == std::ranges::count_if(proof.cases, hasInferences));
    for (std::size_t index = 0; index < readers.size(); ++index) {
        const Reader& reader = readers[index];
        RC_ASSERT(reader.isImpossible == proof.cases[index].contradiction.has_value());
        for (const Inference& inference : proof.cases[index].inferences) {
            RC_ASSERT(((inference.makesTrue() ? reader.held : reader.lost) | proof.strikes)
                          .contains(inference.candidate));
        }
    }
}

Position stallOf(Random& random, Technique hardest)
{
    for (;;) {
        if (const Position end = summarise(randomPuzzle(random).puzzle, hardest).end;
            !end.isFull()) {
            return end;
        }
    }
}

RC_GTEST_PROP(Narration, EverySentenceOfANetOrGroupedChainFollows, (std::uint64_t seed))
{
    Random random(seed);
    const Position position = stallOf(random, Technique::Chain);
    for (const Technique technique : {Technique::GroupedChain, Technique::Net}) {
        for (const Deduction& step : findAll(technique, position)) {
            readArgument(position, step);
            expectWellFormed(
                {askAbout(position, step, random.pick(position.candidatesIn(allCells).list()))});
        }
    }
}

RC_GTEST_PROP(Narration, EverySentenceOfAnAnswerToWhyFollows, (std::uint64_t seed))
{
    Random random(seed);
    const Position position =
        random.chance(0.3) ? randomPuzzle(random).puzzle : stallOf(random, Technique::Jellyfish);
    const std::optional<Deduction> step =
        stepAgainst(position, random.pick(position.candidatesIn(allCells).list()));
    RC_PRE(step.has_value());
    RC_PRE(tierOf(step->technique) == Tier::Chain);
    readArgument(position, *step);
}

} // namespace
} // namespace wings
