#include "ui/panels/steps/option_group.h"

#include "ui/panels/prose_label.h"

#include <QAccessible>
#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace wings {
namespace {

constexpr int mostLargeAbreast = 3;

/// A large button in the colour of a case. It is checked once the case has been tried.
class TryCaseButton : public Button {
public:
    TryCaseButton(const Appearance& appearance, const Prose& label, Tone tone)
        : Button(appearance, ButtonStyle::Secondary, label), m_appearance(appearance), m_tone(tone)
    {
    }

    QSize sizeHint() const override { return {0, m_appearance.scaled(68)}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = m_appearance.theme();
        const Swatch& swatch = theme.swatch(m_tone);
        const bool showsFocus = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(showsFocus ? QPen(theme.accent, 4) : QPen(swatch.line, isChecked() ? 1 : 2));
        painter.setBrush(isChecked() || underMouse() ? swatch.fill : theme.surface);
        painter.drawRoundedRect(rect().adjusted(2, 2, -2, -2), metrics::radius, metrics::radius);

        const QRect room = rect().marginsRemoved(QMargins() + metrics::gap);
        QFont font = m_appearance.font(27, QFont::Bold);
        const int needed = QFontMetrics(font).horizontalAdvance(text()) + 2 * metrics::gap;
        font.setPixelSize(std::max(1, font.pixelSize() * std::min(room.width(), needed) / needed));
        painter.setFont(font);
        painter.setPen(swatch.ink);
        painter.drawText(room, Qt::AlignCenter, text());
        if (isChecked()) {
            painter.setFont(m_appearance.font(metrics::smallText, QFont::Bold));
            painter.drawText(room.adjusted(0, -2, 0, 0), Qt::AlignRight, QStringLiteral("✓"));
        }
    }

private:
    const Appearance& m_appearance;
    Tone m_tone;
};

bool looksAlike(const Option& one, const Option& other)
{
    return one.label == other.label && one.place == other.place && one.heading == other.heading;
}

} // namespace

OptionGroup::OptionGroup(const Appearance& appearance)
    : m_appearance(appearance), m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins({});
    m_column->setSpacing(metrics::gap);
    setFocusPolicy(Qt::ClickFocus);
}

void OptionGroup::setOptions(std::vector<Option> options)
{
    const bool areSame = std::ranges::equal(options, m_options, looksAlike);
    m_options = std::move(options);
    if (!areSame) {
        rebuild();
    }
    for (const auto& [index, button] : m_buttons) {
        button->setCheckable(m_options[index].isChosen);
        button->setChecked(m_options[index].isChosen);
    }
    setVisible(!m_options.empty());
}

void OptionGroup::focusOption(int index, Qt::FocusReason reason)
{
    if (const auto found = m_buttons.lower_bound(index); found != m_buttons.end()) {
        found->second->setFocus(reason);
    }
}

void OptionGroup::rebuild()
{
    std::optional<int> focused;
    for (const auto& [index, button] : std::exchange(m_buttons, {})) {
        if (button == window()->focusWidget()) {
            focused = index;
            setFocus();
        }
    }
    clearLayout(*m_column);
    for (int first = 0, end = 0; first < count(); first = end) {
        while (end < count() && m_options[end].place == m_options[first].place) {
            ++end;
        }
        if (m_options[first].place != Option::Place::Spoken || QAccessible::isActive()) {
            addRun(first, end);
        }
    }
    if (focused) {
        focusOption(*focused);
    }
}

void OptionGroup::addRun(int first, int end)
{
    using enum Option::Place;
    const Option::Place place = m_options[first].place;
    ButtonStyle style = ButtonStyle::Row;
    if (place == Short || place == Case) {
        style = end - first > mostLargeAbreast ? ButtonStyle::Compact : ButtonStyle::Secondary;
    }
    auto* run = new QWidget;
    auto* grid = new QGridLayout(run);
    grid->setContentsMargins({});
    grid->setSpacing(style == ButtonStyle::Secondary ? metrics::gap : metrics::gap / 2);
    m_column->addWidget(run);

    Prose heading;
    for (int index = first; index < end; ++index) {
        const Option& option = m_options[index];
        if (!option.heading.isEmpty()) {
            heading = option.heading;
            grid->addWidget(new ProseLabel(m_appearance, TextStyle::Subheading, heading),
                            grid->count(), 0);
        }
        Button* entry =
            place == Case ? new TryCaseButton(m_appearance, option.label, toneOfCase(index - first))
                          : new Button(m_appearance, style, option.label);
        entry->setAccessibleDescription(m_appearance.plain(heading));
        connect(entry, &Button::clicked, this, [this, index] { emit chosen(index); });
        m_buttons[index] = entry;
        if (place == Short || place == Case) {
            entry->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            grid->addWidget(entry, 0, grid->count());
        } else {
            grid->addWidget(entry, grid->count(), 0);
        }
    }
    run->show();
}

void OptionGroup::keyPressEvent(QKeyEvent* event)
{
    const bool enters =
        hasFocus() && (event->key() == Qt::Key_Down || event->key() == Qt::Key_Right);
    if (enters) {
        // This reason brings up the focus ring, as Tab does.
        focusOption(0, Qt::ShortcutFocusReason);
    }
    event->setAccepted(enters);
}

} // namespace wings
