#pragma once

#include "proof/deduction.h"

#include <QFlags>
#include <QString>

#include <chrono>
#include <optional>
#include <vector>

// How a wing lies on its board, and which ways of lying take a learner longest to see.
namespace wings {

/// In opposite pairs. Only a wing of one pivot and two wings has one of the first pair.
enum class FindTrait {
    RightAngle = 0x01,
    ThroughBox = 0x02,
    Close = 0x04,
    FarApart = 0x08,
    Sparse = 0x10,
    Crowded = 0x20,
};
using FindShape = QFlags<FindTrait>;

FindShape shapeOf(const Position& position, const Deduction& wing);
/// The name in stored data, such as `box close sparse`.
QString idOf(FindShape shape);
FindShape findShapeWithId(const QString& id);
/// Words to follow a wing's name: "through a box".
QString titleOf(FindShape shape);

/// A trait whose finds take longer than those of its opposite, by more than chance would give.
struct SlowTrait {
    FindTrait trait;
    FindTrait opposite;
    /// The median of each.
    std::chrono::milliseconds time;
    std::chrono::milliseconds oppositeTime;

    double factor() const { return std::chrono::duration<double>(time) / oppositeTime; }
};

/// The latest finds of one wing with no help. Older ones say little of the learner as they are now.
class RecentFinds {
public:
    void record(std::chrono::milliseconds time, FindShape shape);

    /// Whether this is far longer than the learner usually takes.
    bool isSlow(std::chrono::milliseconds time) const;
    /// Only the slowest, since one slow trait drags along those that tend to come with it.
    std::optional<SlowTrait> slowTrait() const;

private:
    struct ShapedFind {
        std::chrono::milliseconds time;
        FindShape shape;
    };

    std::vector<std::chrono::milliseconds> timesWith(FindShape shape) const;
    std::optional<SlowTrait> compare(FindTrait trait, FindTrait opposite) const;

    std::vector<ShapedFind> m_finds;
};

} // namespace wings
