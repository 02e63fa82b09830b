#pragma once

#include "ui/panels/controls.h"

#include <memory>
#include <optional>
#include <vector>

class QButtonGroup;

namespace wings {

class ProseLabel;

/// A caption, and a row of buttons of which one is on. The first is on at the start.
class ChoiceRow : public QWidget {
    Q_OBJECT

public:
    ChoiceRow(const Appearance& appearance, const QString& caption,
              const std::vector<Prose>& options);

    int index() const;
    /// "Difficulty: Hard"
    Prose summary() const;
    /// An index that is out of range or disabled is ignored.
    void setIndex(int index);
    /// Disabling the option that is on turns the first on.
    void setOptionEnabled(int index, bool enabled);
    /// The same, and it is hidden too.
    void setOptionVisible(int index, bool visible);

    /// For a row made by `openOr`: the value chosen, or nothing for the first option.
    template <class Range>
    std::optional<typename Range::value_type> among(const Range& values) const
    {
        return index() == 0 ? std::nullopt : std::optional(values[index() - 1]);
    }

signals:
    void changed();

private:
    QButtonGroup* m_group;
};

/// The options of a row whose first leaves the choice open.
template <class Range, class Name>
std::vector<Prose> openOr(const QString& open, const Range& values, const Name& nameOf)
{
    std::vector options{Prose(open)};
    for (const auto& value : values) {
        options.emplace_back(nameOf(value));
    }
    return options;
}

ChoiceRow* makeDifficultyRow(const Appearance& appearance, const QString& open);

/// Rows of choices behind one button. While they are folded, a line says what is chosen.
class FoldedChoices : public QWidget {
public:
    FoldedChoices(const Appearance& appearance, std::vector<ChoiceRow*> rows);

private:
    void toggle();
    void describe();

    const Appearance& m_appearance;
    std::vector<ChoiceRow*> m_rows;
    Button* m_toggle;
    ProseLabel* m_summary;
    /// It has no parent until it is first shown, since even a hidden child is styled at start-up.
    std::unique_ptr<QWidget> m_unfolded;
};

} // namespace wings
