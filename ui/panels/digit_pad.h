#pragma once

#include "grid/position.h"
#include "ui/panels/controls.h"

#include <QGridLayout>

#include <array>
#include <optional>

namespace wings {

/// The digits as buttons, for those who use no keyboard. Its owner puts other keys among them.
class DigitPad : public QWidget {
    Q_OBJECT

public:
    /// With three columns, they lie as candidates do in a cell.
    explicit DigitPad(const Appearance& appearance, int columns = 3);

    Button* addBeside(int row, const Prose& label);
    /// Follows the 9.
    Button* addLast(const Prose& label);
    /// Takes the place of the digits that are no colours, while the keys are colours.
    Button* addBesideColours(const Prose& label);
    /// Shows on each key how many of its digit are left to place; with no position, nothing.
    void countIn(const std::optional<Position>& position);
    /// Turns the first keys into the colours, or back into digits.
    void showColours(bool shows);
    /// Shows this digit's key as switched on, and no other.
    void light(std::optional<Digit> digit);

signals:
    void digitPressed(wings::Digit digit);

private:
    class Key;

    void place(Button* key, int row, int column, int columns = 1);
    Button* addKey(const Prose& label, int row, int column, int columns = 1);

    const Appearance& m_appearance;
    int m_columns;
    QGridLayout* m_grid;
    std::array<Key*, Digit::count> m_keys{};
};

} // namespace wings
