#pragma once

#include "app/trainer/drawing/board.h"
#include "solve/generator.h"

#include <QBuffer>
#include <QPainter>

// Pictures of puzzles, in fonts that the network was not trained on.
namespace wings::drawn {

inline std::vector<QFont> fonts()
{
    return {QFont("Inter"), QFont("Inter", 12, QFont::Bold), QFont("Go"), QFont("Caladea")};
}

/// A puzzle with one solution, and only its givens.
inline Draft puzzle(std::uint64_t seed)
{
    Random random(seed);
    const Position position = randomPuzzle(random).puzzle;
    Draft draft;
    for (const Cell cell : allCells) {
        draft[cell].value = position.valueAt(cell);
    }
    return draft;
}

/// With every candidate as a mark.
inline Draft marked(const Position& position)
{
    const CellSet entries = position.filledCells() - position.givens();
    Draft draft;
    for (const Cell cell : allCells) {
        draft[cell] = {position.valueAt(cell), entries.contains(cell), position.candidates(cell)};
    }
    return draft;
}

/// The puzzle under way: a fifth of the other cells are entered, and the rest are marked.
inline Draft game(std::uint64_t seed)
{
    Random random(seed);
    auto [position, solution] = randomPuzzle(random);
    for (const Cell cell : position.emptyCells()) {
        if (random.chance(0.2)) {
            position.place({cell, *solution.valueAt(cell)});
        }
    }
    return marked(position);
}

inline drawing::Style plainStyle(int cellPixels = 56)
{
    const QFont font = fonts().front();
    return {.cellPixels = cellPixels, .givenFont = font, .entryFont = font, .markFont = font};
}

/// A few cells with marks and none with a value. Three of them have only one mark.
inline Draft diagram()
{
    Draft draft;
    for (const auto& [place, marks] : {std::pair{10, "4"},
                                       {13, "12"},
                                       {16, "13"},
                                       {40, "23"},
                                       {43, "368"},
                                       {60, "7"},
                                       {65, "9"}}) {
        for (const QChar mark : QString(marks)) {
            draft[Cell::at(place / 9, place % 9)].marks.insert(*digitOf(mark));
        }
    }
    return draft;
}

inline drawing::Style diagramStyle()
{
    drawing::Style style = plainStyle();
    style.markLayout = drawing::MarkLayout::Centred;
    style.markHeight = 0.26;
    return style;
}

inline QImage grid(const drawing::Board& board, const drawing::Style& style = plainStyle())
{
    Random random(1);
    return drawing::draw(board, style, random).image;
}

inline QImage grid(const Draft& draft, const drawing::Style& style = plainStyle())
{
    return grid(drawing::Board::of(draft), style);
}

/// A phone's screen, with a title bar above the grid and a row of nine keys below it.
inline QImage onPhone(const QImage& grid)
{
    const int cell = grid.width() / 10;
    QImage screen(grid.width(), 21 * cell, QImage::Format_RGB32);
    screen.fill(grid.pixel(0, 0));
    QPainter painter(&screen);
    painter.fillRect(0, 0, screen.width(), 2 * cell, Qt::darkCyan);
    painter.drawImage(0, 3 * cell, grid);
    QFont font = fonts().front();
    font.setPixelSize(cell / 2);
    painter.setFont(font);
    painter.setPen(Qt::gray);
    painter.drawText(cell / 2, 3 * cell, "Hard   Mistakes: 0/3   12:45");
    for (int key = 0; key < 9; ++key) {
        const QRect rect(cell / 2 + key * cell + 2, 14 * cell, cell - 4, cell);
        painter.drawRect(rect);
        painter.drawText(rect, Qt::AlignCenter, QString::number(key + 1));
    }
    return screen;
}

/// Two grids on a page, side by side.
inline QImage together(const QImage& left, const QImage& right)
{
    QImage page(left.width() + right.width(), std::max(left.height(), right.height()),
                QImage::Format_RGB32);
    page.fill(Qt::white);
    QPainter painter(&page);
    painter.drawImage(0, 0, left);
    painter.drawImage(left.width(), 0, right);
    return page;
}

inline QByteArray fileOf(const QImage& image, const char* format = "PNG")
{
    QBuffer file;
    image.save(&file, format, 85);
    return file.data();
}

} // namespace wings::drawn
