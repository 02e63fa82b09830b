#pragma once

#include <QProcessEnvironment>

namespace wings {

/// Every screen that the window can open on.
enum class Screen { Lesson, Course, Practice, Library, Puzzle, Typing, Progress, Settings };

/// The environment in which the window finds 100,000 attempts and 100,000 puzzles stored, and
/// opens on `screen`. All calls share one temporary profile.
QProcessEnvironment fullProfileLeftOn(Screen screen);

} // namespace wings
