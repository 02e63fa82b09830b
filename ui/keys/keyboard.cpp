#include "ui/keys/keyboard.h"

#include <QKeyEvent>

#include <algorithm>
#include <array>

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

/// These codes name a key's place, not its symbol. A Mac has no scan codes, but its virtual keys
/// serve. An event that no keyboard made has neither.
std::optional<int> placeOfKey(const QKeyEvent& event, KeySystem system)
{
    const quint32 code =
        system == KeySystem::Mac ? event.nativeVirtualKey() : event.nativeScanCode();
    return code > 1 ? std::optional(static_cast<int>(code)) : std::nullopt;
}

KeyRow placesOfTopRow(KeySystem system)
{
    switch (system) {
    case KeySystem::Windows:
        return {2, 3, 4, 5, 6, 7, 8, 9, 10};
    case KeySystem::Mac:
        return {18, 19, 20, 21, 23, 22, 26, 28, 25};
    case KeySystem::Unix:
        break;
    }
    return {10, 11, 12, 13, 14, 15, 16, 17, 18};
}

} // namespace

void correctModifiers(QKeyEvent& event, KeySystem system)
{
    if (!event.modifiers().testFlag(Qt::KeypadModifier) || !digitIn(shiftedKeypad, event.key())) {
        return;
    }
    constexpr quint32 windowsNumLock = 0x200;
    if (system == KeySystem::Mac) {
        // Its keypad has only digits, but it counts the arrows as part of it.
        event.setModifiers(event.modifiers() & ~Qt::KeypadModifier);
    } else if (system == KeySystem::Windows && (event.nativeModifiers() & windowsNumLock) != 0) {
        // With NumLock on, only Shift makes these cursor keys, and Windows hides that it is held.
        event.setModifiers(event.modifiers() | Qt::ShiftModifier);
    }
}

std::optional<Digit> digitOfKey(const QKeyEvent& event, KeySystem system)
{
    const bool shifted = event.modifiers().testFlag(Qt::ShiftModifier);
    if (const std::optional<Digit> digit = digitIn(plainDigits, event.key())) {
        return digit;
    }
    if (event.modifiers().testFlag(Qt::KeypadModifier)) {
        return shifted ? digitIn(shiftedKeypad, event.key()) : std::nullopt;
    }
    if (const std::optional<int> place = placeOfKey(event, system)) {
        return digitIn(placesOfTopRow(system), *place);
    }
    return shifted ? digitIn(shiftedUsRow, event.key()) : std::nullopt;
}

QPoint directionOfKey(const QKeyEvent& press)
{
    switch (press.key()) {
    case Qt::Key_Left:
        return {-1, 0};
    case Qt::Key_Right:
        return {1, 0};
    case Qt::Key_Up:
        return {0, -1};
    case Qt::Key_Down:
        return {0, 1};
    default:
        return {};
    }
}

} // namespace wings
