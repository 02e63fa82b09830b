#pragma once

#include "solve/random.h"
#include "techniques/catalogue.h"
#include "tutor/explain/verdict.h"
#include "tutor/patterns/narrator.h"

#include <functional>
#include <span>

namespace wings {

/// Cells put forward as a wing, rightly or not, in the parts that they would play in a Deduction.
struct Figure {
    Technique technique{};
    /// A chain's are in order.
    std::vector<Cell> pivot;
    std::vector<Cell> wings;
    /// What is shown to join them, if anything: a link's places, or a chain's candidates.
    Chain chain;

    CellSet pivotCells() const { return CellSet::of(pivot); }
    CellSet wingCells() const { return CellSet::of(wings); }
    CellSet cells() const { return pivotCells() | wingCells(); }
    bool operator==(const Figure&) const = default;
};

/// One condition of being a wing. The judge tests it, a quiz breaks it to make a fake, and
/// Progress counts how often the learner overlooks it.
struct Rule {
    Judgement broken;
    /// Gives the verdict on the figure in `scene`. If the rule is kept, that is Correct, and its
    /// message says what shows it.
    Verdict (*test)(Scene scene, const Figure& figure);
    /// How a learner would say that it is broken. Empty if they are never asked to.
    Prose reason;

    /// Whether a quiz shows figures that break it.
    bool hasFakes = !reason.isEmpty();
};

struct Shape {
    int fewestCells;
    int mostCells;
    /// How many of them are wings, where that is fixed.
    std::optional<int> wings;
    /// Whether a question can show the pivot and ask for the wings.
    bool startsFromPivot;
    /// "one pivot and two wings"
    Prose description;
    /// Whether it strikes one digit from the cells that see all its places, as most wings do.
    bool hasKillZone = true;
    /// Whether it always has a two-candidate cell, which a drill can ask for.
    bool hasPair = true;
    /// Whether a case can end by forcing one cell, which a question can ask for.
    bool forcesCell = true;

    bool fits(CellSet cells) const
    {
        return cells.size() >= fewestCells && cells.size() <= mostCells;
    }
};

/// The hardness at which Medium and Hard begin. Each takes about a third of generated positions.
struct HardnessScale {
    std::array<int, 2> shown;
    std::array<int, 2> searched;
};

/// The cells from which a search can start.
struct Starts {
    std::function<CellSet(const Position&)> in;
    /// "a cell with exactly two candidates"
    Prose description;

    static Starts ofSize(int candidates);
};

/// How a wing is searched for: one cell after another is tried as its start.
struct SearchMethod {
    Starts starts;
    /// Its part in the wing, should there be one: "pivot".
    Prose startRole;
    /// The method, in a sentence or two.
    Prose text;
};

/// Cells that could come next in a search, with what they would add.
struct Lead {
    CellSet cells;
    Prose note;
    /// What to call them, if a list will not do.
    Prose name;
};

/// What there is to choose from, part-way through a search.
struct Leads {
    struct Side {
        Prose heading;
        std::vector<Lead> leads;
    };

    /// What is needed now.
    Prose text;
    std::vector<Side> sides;
    /// Why the start is a dead end, if it is one.
    Prose lack;
    /// The links picked so far, if they can be read in only one way.
    Chain chain;
};

/// All that the tutor knows of one wing. Its finder and its prover are in the solver's catalogue.
class Pattern : public Narrator {
public:
    virtual Technique technique() const = 0;
    virtual QString name(int count) const = 0;
    virtual Shape shape() const = 0;
    virtual HardnessScale scale() const = 0;
    /// In the order in which the judge tests them: the most basic first.
    virtual std::vector<Rule> rules() const = 0;
    /// The mistakes that objectionTo() can find.
    virtual std::vector<Judgement> traps() const = 0;

    /// What somebody who picked these cells most likely means. They fit the shape.
    virtual Figure read(const Position& position, CellSet cells) const = 0;
    /// Whether that reading is near enough to this wing to be judged as one, unasked.
    virtual bool resembles(const Position& position, const Figure& figure) const = 0;
    virtual Roles rolesOf(const Position& position, const Figure& figure) const = 0;
    /// Figures about as large as `wing` that break this rule and seem to keep the others.
    virtual std::vector<Figure> fakes(const Position& position, const Deduction& wing,
                                      Judgement broken, Random& random) const = 0;

    virtual SearchMethod searchMethod() const = 0;
    /// The cells from which a search can reach this wing.
    virtual CellSet startsOf(const Position& position, const Deduction& wing) const = 0;
    /// `path` is the start, and then the cells picked so far, in order.
    virtual Leads leads(const Position& position, const std::vector<Cell>& path) const = 0;

    /// The first wing of the topic that it is taught under, and that topic's title.
    virtual Technique topic() const { return technique(); }
    virtual QString topicTitle() const { return name(1); }
    /// The two-candidate cells that a drill may hide.
    virtual CellSet pairsToHide(const Position& position, const Deduction& wing) const;
    /// A real wing, shown just as a fake of it would be.
    virtual Figure figureOf(const Position& position, const Deduction& wing) const;
    /// The wings that a figure is, if it keeps every rule.
    virtual std::vector<Deduction> readings(const Position& position, const Figure& figure) const;
    /// Names the pivot and asks for the wings. Only for a shape that starts from its pivot.
    virtual Prose askForWings(const Argument& /*argument*/) const { return {}; }
    Roles roles(const Argument& argument) const override;
};

/// Every wing, simplest first.
std::span<const Pattern* const> patterns();

/// Wings that are taught together: one and its larger forms, or several that are one idea.
struct Topic {
    QString title;
    std::vector<Technique> wings;
};

/// In the order of their first wings.
std::vector<Topic> topics();

/// The technique must be of the wing tier.
const Pattern& patternOf(Technique technique);
/// For a wing or a chain.
const Narrator& narratorOf(Technique technique);

/// The figure's cells in their roles.
Scene sceneOf(const Position& position, const Figure& figure);
/// The verdict of the first rule that the figure breaks.
std::optional<Verdict> brokenRule(const Position& position, const Figure& figure);

} // namespace wings
