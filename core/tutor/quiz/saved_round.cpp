#include "tutor/quiz/saved_round.h"

#include "grid/notation.h"
#include "techniques/catalogue.h"
#include "tutor/judge/judge.h"
#include "tutor/quiz/question.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <iterator>

namespace wings {
namespace {

template <class Value>
QJsonValue idOrNull(const std::optional<Value>& value)
{
    return value ? QJsonValue(idOf(*value)) : QJsonValue();
}

QString techniqueId(Technique technique)
{
    return QString::fromStdString(std::string(idOf(technique)));
}

template <class Item>
QJsonArray arrayOf(const std::vector<Item>& items)
{
    QJsonArray array;
    for (const Item& item : items) {
        array.append(QString::fromStdString(toString(item)));
    }
    return array;
}

/// Like the other readers here, it throws std::bad_optional_access at what makes no sense.
template <class Item>
std::vector<Item> itemsIn(const QJsonValue& array, std::optional<Item> (*parse)(std::string_view))
{
    std::vector<Item> items;
    for (const QJsonValueConstRef each : array.toArray()) {
        items.push_back(parse(each.toString().toStdString()).value());
    }
    return items;
}

Technique techniqueIn(const QJsonValue& id, Tier hardest)
{
    std::optional<Technique> technique = techniqueWithId(id.toString().toStdString());
    return (technique && tierOf(*technique) >= Tier::Wing && tierOf(*technique) <= hardest
                ? technique
                : std::nullopt)
        .value();
}

QJsonObject planInJson(const QuestionPlan& plan)
{
    return {{"technique", techniqueId(plan.skill.technique)},
            {"kind", idOf(plan.skill.kind)},
            {"difficulty", idOf(plan.difficulty)},
            {"drill", idOrNull(plan.drill)},
            {"aids", plan.aids},
            {"sorts", plan.sorts},
            {"setting", static_cast<int>(plan.setting)},
            {"note", plan.note.markup()},
            {"shape", idOf(plan.shape)}};
}

Setting settingIn(const QJsonValue& number)
{
    const auto setting = static_cast<Setting>(number.toInt());
    using enum Setting;
    return setting == Band || setting == ThenSingle || setting == Sprint ? setting : Plain;
}

QuestionPlan planIn(const QJsonValue& json)
{
    return {.skill = {techniqueIn(json["technique"], Tier::Wing),
                      questionKindWithId(json["kind"].toString()).value()},
            .difficulty = difficultyWithId(json["difficulty"].toString()).value(),
            .drill = verdictWithId(json["drill"].toString()),
            .aids = json["aids"].toBool(),
            .sorts = json["sorts"].toBool(),
            .setting = settingIn(json["setting"]),
            .note = Prose(json["note"].toString()),
            .shape = findShapeWithId(json["shape"].toString())};
}

/// Its cells and strikes tell it from the others of its technique, in whatever order they are
/// found.
QJsonObject wingInJson(const Deduction& wing)
{
    const auto listOf = [](CellSet cells) { return std::vector<Cell>(cells.begin(), cells.end()); };
    return {{"pivot", arrayOf(listOf(wing.pivot))},
            {"wings", arrayOf(listOf(wing.wings))},
            {"strikes", arrayOf(wing.strikes.list())}};
}

std::vector<Deduction> stepsOfEntry(const QJsonValue& json)
{
    return findAll(techniqueIn(json["technique"], Tier::Chain),
                   parsePosition(json["position"].toString().toStdString()).value());
}

QJsonValue moveInJson(const Move& move)
{
    if (const auto* cell = std::get_if<Cell>(&move)) {
        return QString::fromStdString(toString(*cell));
    }
    if (const auto* candidate = std::get_if<Candidate>(&move)) {
        return QString::fromStdString(toString(*candidate));
    }
    if (const auto* choice = std::get_if<Choice>(&move)) {
        return choice->index;
    }
    // No question of a round has a cell to drag.
    return std::holds_alternative<Submit>(move) ? "submit" : "resume";
}

QJsonArray historyInJson(const ExerciseLog& history)
{
    QJsonArray json;
    for (const auto& each : history) {
        if (const auto* move = std::get_if<Move>(&each)) {
            json.append(moveInJson(*move));
        } else if (const auto* aids = std::get_if<Aids>(&each)) {
            const std::optional<Digit> digit = aids->highlight.digit;
            json.append(QJsonObject{{"sight", aids->sight},
                                    {"sorting", aids->sorting},
                                    {"pairs", aids->highlight.twoCandidateCells},
                                    {"digit", digit ? digit->value() : 0}});
        } else {
            json.append("hint");
        }
    }
    return json;
}

ExerciseLog historyIn(const QJsonValue& array)
{
    ExerciseLog history;
    for (const QJsonValue json : array.toArray()) {
        const std::string text = json.toString().toStdString();
        if (json.isObject()) {
            const int digit = json["digit"].toInt();
            history.emplace_back(Aids{
                json["sight"].toBool(),
                json["sorting"].toBool(),
                {digit >= 1 && digit <= Digit::count ? std::optional(Digit(digit)) : std::nullopt,
                 json["pairs"].toBool()}});
        } else if (json.isDouble()) {
            history.emplace_back(Move(Choice{json.toInt()}));
        } else if (text == "hint") {
            history.emplace_back(TakeHint{});
        } else if (text == "submit" || text == "resume") {
            history.emplace_back(text == "submit" ? Move(Submit{}) : Resume{});
        } else if (const std::optional<Cell> cell = parseCell(text)) {
            history.emplace_back(Move(*cell));
        } else {
            history.emplace_back(Move(parseCandidate(text).value()));
        }
    }
    return history;
}

QJsonObject questionInJson(const Question& question)
{
    return {{"plan", planInJson(question.plan)},
            {"named", question.namesTechnique},
            {"position", QString::fromStdString(toLibraryLine(question.position))},
            {"technique", techniqueId(question.wing.technique)},
            {"wing", wingInJson(question.wing)},
            {"pivot", arrayOf(question.shown.pivot)},
            {"wings", arrayOf(question.shown.wings)},
            {"links", arrayOf(candidatesOf(question.shown.chain))},
            {"key", idOf(question.key)},
            {"note", question.note},
            {"follow", arrayOf(question.supposed ? std::vector{*question.supposed, *question.forced}
                                                 : std::vector<Candidate>())}};
}

QJsonObject entryInJson(const Round::Entry& entry)
{
    QJsonObject json{{"verdict", idOrNull(entry.verdict)},
                     {"hinted", entry.hinted},
                     {"shown", entry.wasShown},
                     {"mended", entry.mended},
                     {"missedStrike", entry.missedStrike},
                     {"time", static_cast<qint64>(entry.time.count())},
                     {"answer", historyInJson(entry.answer)},
                     {"found", entry.findTime
                                   ? QJsonValue(static_cast<qint64>(entry.findTime->count()))
                                   : QJsonValue()}};
    const QJsonObject question = questionInJson(entry.question);
    for (auto field = question.begin(); field != question.end(); ++field) {
        json.insert(field.key(), field.value());
    }
    return json;
}

std::optional<Question> questionIn(const QJsonValue& json)
{
    Question question{planIn(json["plan"]), json["named"].toBool(),
                      parsePosition(json["position"].toString().toStdString()).value()};
    const std::vector<Deduction> all = stepsOfEntry(json);
    auto wing = std::ranges::find(all, json["wing"].toObject(), wingInJson);
    // On a board with no wing to find, any other step will serve as well.
    if (wing == all.end() && json["technique"] != json["plan"]["technique"]) {
        wing = all.begin();
    }
    if (wing == all.end()) {
        return std::nullopt;
    }
    question.wing = *wing;
    question.note = json["note"].toString();
    const std::vector<Candidate> chain = itemsIn(json["links"], parseCandidate);
    question.shown = {question.technique(),
                      itemsIn(json["pivot"], parseCell),
                      itemsIn(json["wings"], parseCell),
                      {chain.begin(), chain.end()}};
    question.key = verdictWithId(json["key"].toString()).value();
    const std::vector<Candidate> follow = itemsIn(json["follow"], parseCandidate);
    for (const auto [supposed, forced] : consequencesIn({question.position, question.wing})) {
        if (follow == std::vector{supposed, forced}) {
            question.supposed = supposed;
            question.forced = forced;
        }
    }
    const QuestionKind kind = question.kind();
    if ((kind == QuestionKind::Follow) != question.supposed.has_value() ||
        (kind != QuestionKind::AnyWing && !question.wingToFind()) ||
        (!isSearch(kind) && shapeError(question.shown))) {
        return std::nullopt;
    }
    return question;
}

Round::Entry entryIn(const QJsonValue& json)
{
    return {questionIn(json).value(),
            verdictWithId(json["verdict"].toString()),
            json["hinted"].toBool(),
            json["shown"].toBool(),
            json["mended"].toBool(),
            json["found"].isDouble()
                ? std::optional(std::chrono::milliseconds(json["found"].toInteger()))
                : std::nullopt,
            std::chrono::milliseconds(json["time"].toInteger()),
            historyIn(json["answer"]),
            json["missedStrike"].toBool()};
}

} // namespace

QString saveRound(const Round& round)
{
    const auto& [limits, puzzles, mixesAll, plans, adapts, isSprint, day, questions, setName] =
        round.choice();
    QJsonArray savedPuzzles;
    QJsonArray savedPlans;
    QJsonArray savedQuestions;
    QJsonArray entries;
    for (const Position& puzzle : puzzles) {
        savedPuzzles.append(QString::fromStdString(toLibraryLine(puzzle)));
    }
    std::ranges::transform(plans, std::back_inserter(savedPlans), planInJson);
    std::ranges::transform(questions, std::back_inserter(savedQuestions), questionInJson);
    std::ranges::transform(round.entries(), std::back_inserter(entries), entryInJson);
    const QJsonObject json{
        {"technique", limits.technique ? techniqueId(*limits.technique) : QJsonValue()},
        {"kind", idOrNull(limits.kind)},
        {"difficulty", idOrNull(limits.difficulty)},
        {"drill", idOrNull(limits.drill)},
        {"shape", idOf(limits.shape)},
        {"puzzles", savedPuzzles},
        {"mixed", mixesAll},
        {"plans", savedPlans},
        {"adapts", adapts},
        {"sprint", isSprint},
        {"day", day.toString(Qt::ISODate)},
        {"questions", savedQuestions},
        {"set", setName},
        {"seed", QString::number(round.seed())},
        {"entries", entries},
        {"history", historyInJson(round.work().history)},
        {"spent", static_cast<qint64>(round.work().time.count())}};
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

QString withWingsByCells(const QString& text)
{
    QJsonObject json = QJsonDocument::fromJson(text.toUtf8()).object();
    QJsonArray entries;
    try {
        for (const QJsonValue entry : json.value("entries").toArray()) {
            const std::vector<Deduction> all = stepsOfEntry(entry);
            const int index = entry["wing"].toInt(-1);
            QJsonObject upgraded = entry.toObject();
            upgraded["wing"] =
                index >= 0 && index < std::ssize(all) ? wingInJson(all[index]) : QJsonObject();
            entries.append(upgraded);
        }
    } catch (const std::bad_optional_access&) {
        return {};
    }
    json["entries"] = entries;
    return entries.isEmpty()
               ? QString()
               : QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

std::optional<Round> restoreRound(const QString& text, const QDateTime& now)
{
    const QJsonValue json = QJsonDocument::fromJson(text.toUtf8()).object();
    try {
        RoundChoice choice{{json["technique"].isString()
                                ? std::optional(techniqueIn(json["technique"], Tier::Wing))
                                : std::nullopt,
                            questionKindWithId(json["kind"].toString()),
                            difficultyWithId(json["difficulty"].toString()),
                            verdictWithId(json["drill"].toString()),
                            findShapeWithId(json["shape"].toString())},
                           itemsIn(json["puzzles"], parsePosition),
                           json["mixed"].toBool()};
        for (const QJsonValue plan : json["plans"].toArray()) {
            choice.plans.push_back(planIn(plan));
        }
        for (const QJsonValue question : json["questions"].toArray()) {
            choice.questions.push_back(questionIn(question).value());
        }
        choice.adapts = json["adapts"].toBool() && !choice.plans.empty();
        choice.setName = json["set"].toString();
        choice.isSprint = json["sprint"].toBool();
        choice.day = QDate::fromString(json["day"].toString(), Qt::ISODate);
        std::vector<Round::Entry> entries;
        for (const QJsonValue entry : json["entries"].toArray()) {
            entries.push_back(entryIn(entry));
        }
        if (entries.empty() ||
            (!choice.adapts && !choice.isSprint &&
             std::ssize(entries) > Round(choice, 0).length()) ||
            choice.plans.size() > Round::fullLength) {
            return std::nullopt;
        }
        return Round(
            std::move(choice), json["seed"].toString().toULongLong(), std::move(entries),
            {historyIn(json["history"]), std::chrono::milliseconds(json["spent"].toInteger())},
            now);
    } catch (const std::bad_optional_access&) {
        return std::nullopt;
    }
}

} // namespace wings
