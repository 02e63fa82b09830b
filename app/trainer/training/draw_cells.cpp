// draw_cells FONTS SEED BOARDS: writes labelled cells to standard output, for train.py.
#include "app/trainer/drawing/board.h"
#include "app/trainer/drawing/camera.h"
#include "picture/vision/patch.h"

#include <QFile>
#include <QFontInfo>
#include <QGuiApplication>

#include <cmath>
#include <cstdio>

using namespace wings;
using namespace wings::drawing;
using namespace wings::vision;

namespace {

/// As SAMPLE in train.py.
struct Sample {
    /// The digit that stands alone in the middle, be it a value or a mark: only the whole grid can
    /// tell those apart. 0 is for none, and 10 for something that is no digit.
    float value = 0;
    /// Quarter turns, clockwise.
    float turns = 0;
    float isHandwritten = 0;
    float isCaged = 0;
    float digitHeight = 0;
    /// Whether `marks` lists every digit that a map of marks should show.
    float hasOnlyMarks = 0;
    /// The place of each mark in the patch. It is negative for one that is not there.
    std::array<cv::Point2f, Digit::count> marks;
    /// In 80ths.
    std::array<std::int8_t, std::size_t{2} * patchSide * patchSide> ink{};
};

struct Fonts {
    std::vector<QFont> print;
    std::vector<QFont> hand;
};

Fonts fontsListedIn(const QString& path)
{
    QFile list(path);
    if (!list.open(QIODevice::ReadOnly)) {
        qFatal("Cannot read %s", qPrintable(path));
    }
    Fonts fonts;
    for (const QString& line : QString(list.readAll()).split('\n', Qt::SkipEmptyParts)) {
        if (line.startsWith('#')) {
            continue;
        }
        const QString family = line.section(':', 1, 1);
        if (QFontInfo(QFont(family)).family().section(" [", 0, 0) != family) {
            qFatal("The font %s is not installed", qPrintable(family));
        }
        if (line.endsWith(":hand")) {
            fonts.hand.emplace_back(family);
        }
        for (int copy = 0; copy < line.section(':', 2).toInt(); ++copy) {
            for (const int weight : {300, 400, 400, 400, 500, 700, 700}) {
                fonts.print.emplace_back(family, 12, weight);
            }
            fonts.print.emplace_back(family, 12, copy == 1 ? 200 : 400, copy == 0);
        }
    }
    return fonts;
}

Content randomContent(Random& random, bool isPrint, bool isPenned)
{
    Content content;
    const double kind = between(random, 0, 1);
    if (kind < (isPrint ? 0.005 : 0.015)) {
        content.text = random.pick(QStringList{
            "A", "C", "D",  "E", "F", "H",    "K",       "M",     "N",     "R",    "X",
            "?", "#", "10", "P", "U", "Undo", "ear all", "Setti", "point", "Paus", "ew ga"});
    } else if (kind < (isPrint ? 0.7 : 0.32)) {
        content.value = random.pick(allDigits);
        content.isEntry = random.chance(0.6) && (isPenned || !isPrint);
        content.isHandwritten = content.isEntry && isPenned;
    } else if (isPrint ? isPenned && random.chance(0.3) : random.chance(0.86)) {
        const int most = random.chance(0.8) ? 5 : 14;
        for (int count = 1 + random.below(most); count > 0; --count) {
            content.marks.insert(random.pick(allDigits));
        }
        content.isHandwritten = isPrint;
    }
    return content;
}

QImage degraded(const QImage& image, const Style& style, bool isPrint, bool isPenned,
                Random& random)
{
    if (isPrint) {
        // Notes that are blurred past reading would teach the network to see them in any smudge.
        const bool isWorn = random.chance(0.35);
        const double blur = between(random, 0.015, isPenned || isWorn ? 0.06 : 0.12);
        const double height = style.valueHeight * style.cellPixels;
        QImage page = image;
        if (isWorn) {
            page = worn(page, between(random, 0.02, isPenned ? 0.03 : 0.065) * height, random);
        }
        if (random.chance(0.2)) {
            const Qt::Orientation way = random.chance(0.6) ? Qt::Horizontal : Qt::Vertical;
            page = foreshortened(page, between(random, std::min(10 / height, 1.0), 1), way);
        }
        return photographed(page, blur * height, random);
    }
    if (random.chance(0.07)) {
        return photographed(image, between(random, 0.4, 1), random);
    }
    if (random.chance(0.45)) {
        return random.chance(0.15) ? fringed(image) : image;
    }
    const double least = std::clamp(4.5 / (style.markHeight * style.cellPixels), 0.45, 1.0);
    return recompressed(image, random.chance(0.3) ? 1 : between(random, least, 1),
                        55 + random.below(45));
}

/// The cell's corners as the reader might find them, which is never exactly.
Quad roughly(const cv::Rect2f& rect, double error, Random& random)
{
    const auto slip = [&](double most) {
        return cv::Point2f(
                   cv::Point2d{between(random, -most, most), between(random, -most, most)}) *
               rect.width;
    };
    Quad quad = quadOf(rect);
    const cv::Point2f shift = slip(error);
    for (cv::Point2f& corner : quad) {
        corner += shift + slip(error * 0.6);
    }
    return quad;
}

std::optional<Digit> loneDigit(const Content& content, const DrawnCell& cell)
{
    if (!content.marks.hasOne()) {
        return content.value;
    }
    const Digit mark = content.marks.first();
    const double offset = QLineF(cell.rect.center(), cell.marks[mark.index()]).length();
    return offset < 0.13 * cell.rect.width() ? std::optional(mark) : std::nullopt;
}

void writeBoard(Random& random, const Fonts& fonts)
{
    const bool isPrint = random.chance(0.3);
    const bool isPenned = isPrint && random.chance(0.4);
    const bool isKiller = random.chance(0.035);
    Style style = isPrint ? randomPrint(random, fonts.print) : randomApp(random, fonts.print);
    if (random.chance(0.35)) {
        style.handFont = random.pick(fonts.hand);
    }
    // Small boards give more styles for the same number of cells.
    Board board{.box = {2, 2}};
    for (int index = 0; index < 16; ++index) {
        board.cells.emplace_back(randomContent(random, isPrint, isPenned)).isCaged = isKiller;
    }
    const Drawing drawing = draw(board, style, random);
    QImage image = degraded(drawing.image, style, isPrint, isPenned, random)
                       .convertToFormat(QImage::Format_RGB888);
    const double scale = 1.0 * image.width() / drawing.image.width();
    const auto inImage = [&](QPointF point) {
        return cv::Point2f(cv::Point2d(point.x() * scale - 0.5, point.y() * scale - 0.5));
    };
    std::vector<Quad> quads;
    quads.reserve(drawing.cells.size());
    for (const DrawnCell& cell : drawing.cells) {
        quads.push_back(roughly({inImage(cell.rect.topLeft()), inImage(cell.rect.bottomRight())},
                                isPrint ? 0.08 : 0.035, random));
    }
    const cv::Mat pixels(image.height(), image.width(), CV_8UC3, image.bits(),
                         image.bytesPerLine());
    const std::vector<cv::Mat> inks = inkOf(cutCells(pixels, quads));

    for (std::size_t index = 0; index < inks.size(); ++index) {
        const Content& content = board.cells[index];
        Sample sample{.value = content.text.isEmpty() ? 0.0F : 10.0F,
                      .isHandwritten = content.isHandwritten ? 1.0F : 0.0F,
                      .isCaged = isKiller ? 1.0F : 0.0F,
                      .digitHeight = static_cast<float>(drawing.cells[index].digitHeight),
                      .hasOnlyMarks = content.value || !content.text.isEmpty() ? 0.0F : 1.0F};
        sample.marks.fill({-1, -1});
        for (const Digit digit : content.marks) {
            const cv::Point2f place = inImage(drawing.cells[index].marks[digit.index()]);
            sample.marks[digit.index()] = mapped({place}, toPatch(quads[index]))[0];
        }
        cv::Mat ink = inks[index];
        if (const std::optional<Digit> lone = loneDigit(content, drawing.cells[index])) {
            sample.value = static_cast<float>(lone->value());
        }
        if (random.chance(content.value ? 0.14 : 0.04)) {
            const int turns = 1 + random.below(3);
            cv::rotate(inks[index].clone(), ink, turns - 1);
            sample.turns = static_cast<float>(turns);
        }
        ink.convertTo(cv::Mat(patchSide, patchSide, CV_8SC2, sample.ink.data()), CV_8S, 80);
        std::fwrite(&sample, sizeof sample, 1, stdout);
    }
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QGuiApplication::arguments();
    if (arguments.size() != 4) {
        qFatal("Usage: draw_cells FONTS SEED BOARDS");
    }
    cv::setNumThreads(0);
    const Fonts fonts = fontsListedIn(arguments[1]);
    for (int board = 0; board < arguments[3].toInt(); ++board) {
        Random random = Random::forItem(arguments[2].toULongLong(), board);
        writeBoard(random, fonts);
    }
}
