#pragma once

#include "tutor/patterns/pattern.h"

namespace wings {

/// What the WXYZ-Wing's larger forms share: a two-candidate start, and a body of cells in one
/// house. A figure has the start as its pivot, and the body as its wings.
class BentSetPattern : public Pattern {
public:
    Technique topic() const override { return Technique::WxyzWing; }
    Shape shape() const override;
    std::vector<Rule> rules() const override;
    std::vector<Judgement> traps() const override { return {}; }

    Figure read(const Position& position, CellSet cells) const override;
    bool resembles(const Position& position, const Figure& figure) const override;
    Roles rolesOf(const Position& position, const Figure& figure) const override;
    std::vector<Figure> fakes(const Position& position, const Deduction& wing, Judgement broken,
                              Random& random) const override;

    SearchMethod searchMethod() const override;
    CellSet startsOf(const Position& position, const Deduction& wing) const override;
    Leads leads(const Position& position, const std::vector<Cell>& path) const override;

    Stages opening(const Argument& argument) const override;
    Prose landingName(const Argument& argument) const override;

protected:
    /// How many cells it has, and how many of its digits could be used twice.
    virtual int size() const = 0;
    virtual int looseDigits() const = 0;
    /// The rules on those digits. One of them has fakes, with too many such.
    virtual std::vector<Rule> looseRules() const = 0;
    /// The body's label: "trio".
    virtual Prose bodyName() const = 0;
    /// What a searcher must check of a body that has the right digits.
    virtual Prose lastCheck() const = 0;
    /// Which of its digits could be used twice, and why.
    virtual Prose looseText(const Argument& argument) const = 0;
};

} // namespace wings
