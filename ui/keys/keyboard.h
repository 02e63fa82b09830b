#pragma once

#include "grid/candidate.h"

#include <QPoint>

#include <optional>

class QKeyEvent;

// Which key was pressed, whatever the system and the layout make of it.
namespace wings {

/// Each reports keys in its own way, and keeps some for itself.
enum class KeySystem { Unix, Windows, Mac };

#ifdef Q_OS_WIN
inline constexpr KeySystem ownKeySystem = KeySystem::Windows;
#elif defined(Q_OS_MACOS)
inline constexpr KeySystem ownKeySystem = KeySystem::Mac;
#else
inline constexpr KeySystem ownKeySystem = KeySystem::Unix;
#endif

/// Makes the event say what was really held. The window does this before any widget sees a key.
void correctModifiers(QKeyEvent& event, KeySystem system = ownKeySystem);

/// The digit on a key of the top row or the keypad, whatever the layout and Shift make of it.
std::optional<Digit> digitOfKey(const QKeyEvent& event, KeySystem system = ownKeySystem);
/// The way that an arrow key points, one step long. Any other key points nowhere.
QPoint directionOfKey(const QKeyEvent& press);

} // namespace wings
