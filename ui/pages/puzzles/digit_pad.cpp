#include "ui/pages/puzzles/digit_pad.h"

namespace wings {

DigitPad::DigitPad(const Appearance& appearance)
    : m_appearance(appearance), m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(metrics::gap / 2);
    for (const Digit digit : allDigits) {
        const int column = digit.index() % side;
        Button* key = addKey(Prose(markupOf(digit)), digit.index() / side, column);
        // The keyboard has these keys itself, so Tab need not stop nine times.
        key->setFocusPolicy(Qt::NoFocus);
        m_grid->setColumnStretch(column, 2);
        connect(key, &Button::clicked, this, [this, key, digit] {
            // Only light() switches a key on or off.
            key->setChecked(key->isCheckable());
            emit digitPressed(digit);
        });
        m_keys.at(digit.index()) = key;
    }
    m_grid->setColumnMinimumWidth(side, metrics::gap / 2);
    m_grid->setColumnStretch(side + 1, 5);
}

Button* DigitPad::addBeside(int row, const Prose& label)
{
    return addKey(label, row, side + 1);
}

Button* DigitPad::addBelow(const Prose& label)
{
    return addKey(label, side, 0, side);
}

void DigitPad::light(std::optional<Digit> digit)
{
    for (const Digit each : allDigits) {
        Button* key = m_keys.at(each.index());
        key->setChecked(false);
        key->setCheckable(each == digit);
        key->setChecked(each == digit);
    }
}

Button* DigitPad::addKey(const Prose& label, int row, int column, int columns)
{
    auto* key = new Button(m_appearance, ButtonStyle::Compact, label);
    // A click leaves the focus, and so the cursor, on the board.
    key->setFocusPolicy(Qt::TabFocus);
    key->setSizePolicy(column > side ? QSizePolicy::Preferred : QSizePolicy::Ignored,
                       QSizePolicy::Fixed);
    m_grid->addWidget(key, row, column, 1, columns);
    return key;
}

} // namespace wings
