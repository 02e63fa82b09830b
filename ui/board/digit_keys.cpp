#include "ui/board/digit_keys.h"

#include <QGuiApplication>
#include <QKeyEvent>

#include <algorithm>

namespace wings {
namespace {

using KeyRow = std::array<int, Digit::count>;

constexpr KeyRow plainDigits{Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5,
                             Qt::Key_6, Qt::Key_7, Qt::Key_8, Qt::Key_9};
constexpr KeyRow shiftedKeypad{Qt::Key_End,  Qt::Key_Down,  Qt::Key_PageDown,
                               Qt::Key_Left, Qt::Key_Clear, Qt::Key_Right,
                               Qt::Key_Home, Qt::Key_Up,    Qt::Key_PageUp};
constexpr KeyRow shiftedUsRow{Qt::Key_Exclam,    Qt::Key_At,       Qt::Key_NumberSign,
                              Qt::Key_Dollar,    Qt::Key_Percent,  Qt::Key_AsciiCircum,
                              Qt::Key_Ampersand, Qt::Key_Asterisk, Qt::Key_ParenLeft};

std::optional<Digit> digitIn(const KeyRow& row, int key)
{
    const auto index = static_cast<int>(std::ranges::find(row, key) - row.begin());
    return index < Digit::count ? std::optional(Digit::fromIndex(index)) : std::nullopt;
}

/// Scan codes name a key's place, not its symbol, and run in order along the top row.
std::optional<Digit> digitAtScanCode(quint32 scanCode)
{
    const int codeOfOne = QGuiApplication::platformName() == "windows" ? 2 : 10;
    const int index = static_cast<int>(scanCode) - codeOfOne;
    return index >= 0 && index < Digit::count ? std::optional(Digit::fromIndex(index))
                                              : std::nullopt;
}

} // namespace

std::optional<Digit> digitOfKey(const QKeyEvent& event)
{
    const bool shifted = event.modifiers().testFlag(Qt::ShiftModifier);
    if (const std::optional<Digit> digit = digitIn(plainDigits, event.key())) {
        return digit;
    }
    if (event.modifiers().testFlag(Qt::KeypadModifier)) {
        return shifted ? digitIn(shiftedKeypad, event.key()) : std::nullopt;
    }
    if (event.nativeScanCode() > 1) {
        return digitAtScanCode(event.nativeScanCode());
    }
    return shifted ? digitIn(shiftedUsRow, event.key()) : std::nullopt;
}

} // namespace wings
