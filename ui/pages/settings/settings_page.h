#pragma once

#include "ui/pages/page.h"

class QVBoxLayout;

namespace wings {

/// The preferences, beside a board that shows each one's effect at once.
class SettingsPage : public Page {
public:
    explicit SettingsPage(const Context& context);

private:
    template <class Value>
    using Options = std::vector<std::pair<Value, QString>>;

    /// A row of buttons, one for each value of the preference that `field` picks out.
    template <class Value>
    void addChoice(const QString& title, const Options<Value>& options,
                   Value& (*field)(Preferences&));

    Appearance& m_appearance;
    QVBoxLayout* m_column = nullptr;
};

} // namespace wings
