#include "formats/files/json_document.h"

#include "diagnosis/diagnosis.h"
#include "formats/links/coded_line.h"
#include "formats/text/cell_line.h"
#include "formats/text/grid_row.h"
#include "formats/text/json_grid.h"
#include "formats/variant.h"

#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>

namespace wings {
namespace {

struct Member {
    QString key;
    Draft grid;
};

/// The grids of a string or a list. Throws a ReadError at a damaged one.
std::vector<Draft> gridsThatAre(const QJsonValue& value)
{
    std::optional<Draft> grid = readJsonGrid(value.toArray());
    if (const QString text = value.toString(); text.size() >= Cell::count / 2) {
        const TextLine line = TextLine::from(QString(text).replace(u'\n', u' '), 0);
        grid = readCode(line.symbols);
        grid = grid ? grid : readFlatGrid(line.symbols);
        if (!grid) {
            return readCellLine(line).puzzles;
        }
    }
    return grid && (grid->valueCount() > 0 || grid->hasMarks()) ? std::vector{*grid}
                                                                : std::vector<Draft>();
}

void refuseJsonVariant(const QJsonObject& object)
{
    static const QRegularExpression otherKind(QStringLiteral(R"(ipuz\.org/(?!sudoku(?:#|$)))"));
    for (const QJsonValue kind : object[u"kind"].toArray()) {
        if (kind.toString().contains(otherKind)) {
            refuseVariant();
        }
    }
    if (holdsSomething(object[u"cages"]) || holdsSomething(object[u"zones"]) ||
        holdsSomething(object[u"killercage"]) || !object[u"boxes"].toBool(true)) {
        refuseVariant();
    }
    requireOrdinaryBoxes(object[u"regions"]);
}

bool isUnfinishedPuzzle(const Draft& grid)
{
    return (grid.valueCount() >= fewestClues || grid.hasMarks()) &&
           grid.valueCount() < Cell::count && clashingCells(grid.toPosition()).empty();
}

/// By its name, for a solution that has a gap in it.
bool isCalledSolution(const Member& member)
{
    static const QRegularExpression word(QStringLiteral("^(?:solution|answer)"),
                                         QRegularExpression::CaseInsensitiveOption);
    return member.key.contains(word);
}

/// Adds `later` to the puzzle, if it is entries or marks for it.
bool addProgress(Draft& puzzle, const Member& later)
{
    const Draft& grid = later.grid;
    const auto agrees = [&](Cell cell) {
        return !puzzle[cell].value || !grid[cell].value || puzzle[cell].value == grid[cell].value;
    };
    const bool repeatsClues = puzzle.leadsTo(grid);
    const bool isSaved = later.key == u"saved";
    const bool addsDigits = repeatsClues && grid.valueCount() < Cell::count;
    const bool isProgress = isSaved || grid.hasMarks() || addsDigits;
    if (!isProgress || !std::ranges::all_of(allCells, agrees)) {
        return false;
    }
    if (repeatsClues || isSaved) {
        puzzle.advanceTo(grid);
    } else {
        puzzle.takeMarksOf(grid);
    }
    return true;
}

/// The members that are puzzles, each with its progress. None, if no member is a sound puzzle.
std::vector<Draft> puzzlesAmong(std::vector<Member> members)
{
    // Clues come before what is made of them.
    std::ranges::sort(members, {}, [](const Member& member) {
        return std::tuple(member.key == u"saved", member.grid.hasMarks(),
                          !isUnfinishedPuzzle(member.grid), member.grid.valueCount(), member.key);
    });
    std::vector<Draft> puzzles;
    for (const Member& member : members) {
        if (!isCalledSolution(member) &&
            (puzzles.empty() || !addProgress(puzzles.front(), member)) &&
            isUnfinishedPuzzle(member.grid)) {
            puzzles.push_back(member.grid);
        }
    }
    return puzzles;
}

class JsonWalk {
public:
    JsonFinds finds;

    void visit(const QJsonValue& value)
    {
        std::vector<Member> members;
        std::optional<ReadError> fault;
        gather({}, value, members, fault);
        add(members, fault, {});
    }

private:
    /// Goes further down, unless the value is itself a grid or a failed one.
    void gather(const QString& key, const QJsonValue& value, std::vector<Member>& members,
                std::optional<ReadError>& fault)
    {
        try {
            const std::vector<Draft> grids = gridsThatAre(value);
            for (const Draft& grid : grids) {
                members.push_back({key, grid});
            }
            if (!grids.empty()) {
                return;
            }
        } catch (const ReadError& error) {
            fault = fault.value_or(error);
            return;
        }
        if (value.isObject()) {
            visitObject(value.toObject());
        }
        for (const QJsonValue item : value.toArray()) {
            visit(item);
        }
        finds.unread += value.isDouble() ? QString::number(value.toDouble()) : value.toString();
    }

    void visitObject(const QJsonObject& object)
    {
        std::vector<Member> members;
        std::optional<ReadError> fault;
        for (const QString& key : object.keys()) {
            gather(key, object[key], members, fault);
        }
        try {
            if (!members.empty()) {
                refuseJsonVariant(object);
            }
            add(members, fault, object[u"title"].toString(object[u"name"].toString()));
        } catch (const ReadError& error) {
            finds.puzzles.emplace_back(error);
        }
    }

    void add(const std::vector<Member>& members, const std::optional<ReadError>& fault,
             const QString& name)
    {
        std::vector<Draft> puzzles = puzzlesAmong(members);
        if (puzzles.empty() && fault) {
            finds.puzzles.emplace_back(*fault);
        } else if (puzzles.empty() && !members.empty()) {
            // A puzzle that breaks the rules still opens, and before any full grid beside it.
            const auto isFull = [](const Member& each) {
                return each.grid.valueCount() == Cell::count;
            };
            puzzles.push_back(std::ranges::min(members, {}, isFull).grid);
        }
        for (Draft& puzzle : puzzles) {
            puzzle.name = name.isEmpty() ? puzzle.name : name;
            finds.puzzles.emplace_back(puzzle);
        }
    }
};

} // namespace

JsonFinds findInJson(const QJsonValue& document)
{
    JsonWalk walk;
    walk.visit(document);
    return walk.finds;
}

} // namespace wings
