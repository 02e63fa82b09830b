#pragma once

#include "proof/deduction.h"
#include "ui/panels/controls.h"

#include <span>
#include <vector>

class QButtonGroup;

namespace wings {

/// A caption, and a row of buttons of which one is on. The first is on at the start.
class ChoiceRow : public QWidget {
    Q_OBJECT

public:
    ChoiceRow(const Appearance& appearance, const QString& caption,
              const std::vector<Prose>& options);

    int index() const;
    /// An index that is out of range or disabled is ignored.
    void setIndex(int index);
    /// Disabling the option that is on turns the first on.
    void setOptionEnabled(int index, bool enabled);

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

/// A choice of wing, or of none in particular. It shows one button for each topic, and only for the
/// topic that is on, the wings within it.
class WingChooser : public QWidget {
    Q_OBJECT

public:
    /// `open` names the first option, which leaves the choice open.
    WingChooser(const Appearance& appearance, const QString& caption, const QString& open);

    std::optional<Technique> wing() const;
    void setWing(std::optional<Technique> wing);
    /// The same as a number to store: 0 for none, or else from 1 in the order of the wings taught.
    int index() const;
    /// An index that is out of range is ignored.
    void setIndex(int index);

signals:
    void changed();

private:
    void showWingsOfTopic();

    ChoiceRow* m_topic;
    /// One for each topic, or null if it has just one wing.
    std::vector<ChoiceRow*> m_wings;
};

} // namespace wings
