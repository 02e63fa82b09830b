#pragma once

#include "ui/panels/notice.h"

#include <functional>
#include <optional>
#include <vector>

namespace wings {

/// Something that the learner can do next. With no action, it is shown but cannot be chosen yet.
struct Offer {
    Prose label;
    std::function<void()> action;
    /// A key that chooses it, wherever the focus is.
    QKeySequence key;
};

struct Remark {
    Notice::Mood mood = Notice::Mood::Neutral;
    Prose title;
    Prose text;
};

/// What the coach says and offers at one moment, from the top of the panel down.
struct Advice {
    Prose heading;
    /// The way back, at the top right and on Escape.
    std::optional<Offer> close;
    std::optional<Remark> remark;
    Prose text;
    /// Fills the room that is left. The panel takes it over.
    QWidget* body = nullptr;
    std::vector<Offer> rows;
    std::vector<Offer> secondary;
    std::optional<Offer> primary;
};

/// Shows one Advice at a time.
class AdvicePanel : public QWidget {
public:
    explicit AdvicePanel(const Appearance& appearance);

    void present(const Advice& advice);
    /// Where the keys should go: the body, or else the likeliest button. May be null.
    QWidget* focusTarget() const { return m_focusTarget; }

private:
    Button* addButton(QBoxLayout& layout, ButtonStyle style, const Offer& offer);
    void chainTabs(QWidget* next);

    const Appearance& m_appearance;
    ProseLabel* m_heading;
    QHBoxLayout* m_corner;
    ScrollColumn* m_scroll;
    Notice* m_notice;
    ProseLabel* m_text;
    QVBoxLayout* m_body;
    QVBoxLayout* m_footer;
    QWidget* m_focusTarget = nullptr;
    QWidget* m_lastInTabOrder = nullptr;
};

/// Lets a key press a button whenever that is visible and enabled, and says so in its tool tip.
void bindKey(QAbstractButton& button, const QKeySequence& key);

} // namespace wings
