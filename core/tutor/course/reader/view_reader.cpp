#include "tutor/course/reader/view_reader.h"

#include "techniques/catalogue.h"
#include "tutor/explain/chain_scene.h"
#include "tutor/patterns/argument.h"
#include "tutor/patterns/search.h"
#include "tutor/patterns/walkthrough.h"

#include <algorithm>

namespace wings::course {
namespace {

Stage stageOfKind(const Stages& stages, const QString& kind, const Line& line)
{
    const auto found =
        std::ranges::find(stages, kind, [](const Stage& stage) { return idOf(stage.kind); });
    line.require(found != stages.end(), QString("there is no '%1' to show").arg(line.arguments));
    return *found;
}

} // namespace

ViewReader::ViewReader(const Subject& subject, const Line& line)
    : m_subject(subject), m_view{.scene = subject.scene(line)}
{
}

bool ViewReader::read(const Line& line)
{
    Scene& scene = m_view.scene;
    if (line.keyword == "say") {
        m_view.text.addParagraph(m_subject.scope().prose(line));
    } else if (line.keyword == "tell") {
        line.require(!m_stage.text.isEmpty(), "what is shown has no text of its own");
        m_view.text.addParagraph(m_stage.text);
    } else if (line.keyword == "show") {
        show(line);
    } else if (line.keyword == "fork") {
        fork(line);
    } else if (line.keyword == "cast") {
        cast(line);
    } else if (line.keyword == "shade") {
        shade(line);
    } else if (line.keyword == "link" || line.keyword == "join") {
        drawLine(line);
    } else if (line.keyword == "tick") {
        scene.ticked = cellsIn(line);
    } else if (line.keyword == "pairs") {
        scene.shadePairs();
    } else if (line.keyword == "playout") {
        scene.playOut();
        line.require(!scene.unlocked.empty(), "there is no single to play out");
    } else if (line.keyword == "hatch") {
        scene.zone = cellsIn(line);
        scene.zoneCaption = m_subject.scope().prose(line);
    } else if (line.keyword == "only") {
        scene.veiled = allCells - cellsIn(line);
    } else if (line.keyword == "dim" || line.keyword == "undim") {
        scene.dimsRest = line.keyword == "dim";
    } else {
        return mark(line);
    }
    return true;
}

CellSet ViewReader::cellsIn(const Line& line) const
{
    return cellsOf(m_subject.scope().argument(line), line);
}

Stage ViewReader::stageNamed(const Line& line) const
{
    const QString name = line.words().value(0);
    const Position& position = m_subject.position();
    if (name == "verdict") {
        return m_subject.verdict(line).stages.front();
    }
    if (name == "escape") {
        Stages stages = m_subject.verdict(line).stages;
        std::ranges::reverse(stages);
        return stageOfKind(stages, idOf(Stage::Kind::Case), line);
    }
    if (name == "leads") {
        const Deduction& wing = m_subject.wing(line);
        const CellSet start =
            cellsOf(m_subject.scope().evaluate(line.arguments.section(' ', 1), line), line);
        line.require(tierOf(wing.technique) == Tier::Wing && start.hasOne(),
                     "expected a wing, and one cell");
        const Pattern& pattern = patternOf(wing.technique);
        Stage stage{.text = pattern.leads(position, {start.first()}).lack, .scene = {position}};
        line.require(wingsFrom(position, pattern, start.first()).empty(),
                     "this cell is no dead end");
        drawLeads(stage.scene, pattern, {start.first()});
        return stage;
    }
    if (name == "pattern") {
        return {.scene = patternScene(position, m_subject.wing(line))};
    }
    if (name == "chain") {
        const Deduction& wing = m_subject.wing(line);
        line.require(!wing.chain.empty(), "this pattern is no chain");
        Stage stage{.scene = Argument(position, wing).scene()};
        drawChain(stage.scene, nodesOf(wing), wing.isRing());
        return stage;
    }
    if (name == "cases") {
        return {.scene = Argument(position, m_subject.wing(line)).sceneOfAllCases()};
    }
    if (name == "case") {
        const Argument argument(position, m_subject.wing(line));
        const int number = line.words().value(1).toInt();
        line.require(number >= 1 && number <= argument.caseCount(), "there is no such case");
        return argument.wholeCaseStage(number - 1);
    }
    return stageOfKind(walkthrough(position, m_subject.pattern(line)), name, line);
}

void ViewReader::show(const Line& line)
{
    m_stage = stageNamed(line);
    m_stage.scene.veiled = m_view.scene.veiled;
    m_view.scene = m_stage.scene;
    m_view.wing =
        m_stage.kind == Stage::Kind::Strike ? std::optional(m_subject.wing(line)) : std::nullopt;
}

void ViewReader::fork(const Line& line)
{
    if (line.arguments.isEmpty()) {
        line.require(!m_stage.fork.branches.empty(), "what is shown has no fork");
        m_view.fork = m_stage.fork;
        return;
    }
    const Argument argument(m_subject.position(), m_subject.wing(line));
    bool isNumber = false;
    const int followed = line.arguments.toInt(&isNumber);
    line.require(isNumber && followed >= 0 && followed <= argument.caseCount(),
                 "expected the number of cases followed so far");
    m_view.fork = argument.fork(followed);
}

void ViewReader::cast(const Line& line)
{
    static const std::map<QString, Role> roles{{"pivot", Role::pivot()},
                                               {"wing", Role::wing()},
                                               {"picked", {}},
                                               {"fault", {Role::Look::Fault}}};
    const auto found = roles.find(line.words().value(0));
    line.require(found != roles.end(), "expected pivot, wing, picked or fault, and then cells");
    Role role = found->second;
    if (!line.prose.isEmpty()) {
        role.label = m_subject.scope().prose(line);
    }
    const Value cells = m_subject.scope().evaluate(line.arguments.section(' ', 1), line);
    m_view.scene.setRole(cellsOf(cells, line), role);
}

void ViewReader::shade(const Line& line)
{
    // One region is plain. With more, each takes a tone of its own so that they can be told apart.
    std::vector<Region>& regions = m_view.scene.regions;
    regions.push_back({cellsIn(line), Tone::Plain,
                       line.prose.isEmpty() ? Prose() : m_subject.scope().prose(line)});
    for (int index = 0; regions.size() > 1 && index < std::ssize(regions); ++index) {
        regions[index].tone = toneOfCase(index);
    }
}

void ViewReader::drawLine(const Line& line)
{
    const Position& position = m_subject.position();
    const CandidateSet both = candidatesOf(m_subject.scope().argument(line), position, line);
    const std::vector<Candidate> two = both.list();
    line.require(two.size() == 2 && clash(two[0], two[1]), "expected two candidates that clash");
    const bool isLink = line.keyword == "link";
    line.require(!isLink || splitInto(position, ChainNode::of(two[0]), ChainNode::of(two[1])),
                 "false: these are no link");
    m_view.scene.ring(both);
    m_view.scene.links.push_back(chainLine(ChainNode::of(two[0]), ChainNode::of(two[1]), isLink));
}

bool ViewReader::mark(const Line& line)
{
    static const std::map<QString, std::pair<Emphasis::Style, Tone>> styles{
        {"ring", {Emphasis::Style::Ringed, Tone::Plain}},
        {"fill", {Emphasis::Style::True, Tone::First}},
        {"cross", {Emphasis::Style::Struck, Tone::Strike}}};
    const auto found = styles.find(line.keyword);
    if (found == styles.end()) {
        return false;
    }
    const auto [style, tone] = found->second;
    m_view.scene.emphasise(
        candidatesOf(m_subject.scope().argument(line), m_subject.position(), line), style, tone);
    return true;
}

} // namespace wings::course
