#include "ui/pages/practice/worksheet/worksheet_job.h"

#include "text/tr.h"
#include "text/wording.h"
#include "tutor/patterns/names.h"
#include "tutor/quiz/prompt.h"
#include "tutor/quiz/question.h"
#include "tutor/quiz/worksheet.h"
#include "ui/board/legend.h"
#include "ui/board/paint/board_painter.h"

#include <QDir>
#include <QLocale>
#include <QPagedPaintDevice>
#include <QPainter>
#include <QPdfWriter>
#include <QPrinter>
#include <QSaveFile>
#include <QtConcurrentRun>

#include <algorithm>
#include <functional>
#include <span>

namespace wings {
namespace {

// Every paper is laid out as a sheet of this size, scaled to fit. A taller one spreads it out.
constexpr QSizeF paperSize(1400, 1900);
constexpr qreal headerHeight = 170;
constexpr int titleWidth = 1080;
constexpr qreal gutter = 50;
constexpr int questionsPerPage = 4;
constexpr int answersPerPage = 3;

int pagesFor(std::size_t items, int perPage)
{
    return (static_cast<int>(items) + perPage - 1) / perPage;
}

QString taskOnPaper(const Question& question)
{
    const QString name = question.namesTechnique ? nameOf(question.technique()) : QString();
    if (!isSearch(question.kind())) {
        return name.isEmpty() ? Tr::tr("What does it strike?")
                              : Tr::tr("What does this %1 strike?").arg(name);
    }
    return name.isEmpty() ? Tr::tr("Find a pattern") : Tr::tr("Find the %1").arg(name);
}

class Sheets {
public:
    Sheets(QPagedPaintDevice& device, const Wording& wording, int pageCount)
        : m_device(&device), m_painter(&device), m_wording(wording), m_pageCount(pageCount)
    {
        if (m_painter.isActive()) {
            const qreal scale =
                std::min(device.width() / paperSize.width(), device.height() / paperSize.height());
            m_painter.translate((device.width() - scale * paperSize.width()) / 2, 0);
            m_painter.scale(scale, scale);
            m_height = device.height() / scale;
        }
    }

    bool startPage(const QString& title, const Prose& text)
    {
        if (!m_painter.isActive() || (m_page++ > 0 && !m_device->newPage())) {
            return false;
        }
        const QFont font = programFont(40, QFont::Bold);
        write({0, 0, paperSize.width(), 60},
              QFontMetrics(font).elidedText(title, Qt::ElideRight, titleWidth), font);
        write({0, 64, paperSize.width(), 80}, m_wording.plain(text), programFont(24));
        write({0, 14, paperSize.width(), 40},
              Tr::tr("Wing Tutor · page %1 of %2").arg(m_page).arg(m_pageCount), programFont(20),
              Qt::AlignRight);
        return true;
    }

    void paintQuestion(const Question& question, int index)
    {
        const qreal side = (paperSize.width() - gutter) / 2;
        const int place = index % questionsPerPage;
        const int row = place / 2;
        const QPointF corner((place % 2) * (side + gutter),
                             headerHeight + row * (m_height - headerHeight) / 2);
        write({corner, QSizeF(side, 40)},
              Tr::tr("%1. %2").arg(QString::number(index + 1), taskOnPaper(question)),
              programFont(26, QFont::DemiBold));
        const QRectF area(corner + QPointF(0, 44), QSizeF(side, side));
        const QRectF grid = paintScene(area, problemOf(question).opening.scene);
        const auto paintBlank = [&](const QString& label, qreal line) {
            write({grid.left(), line - 28, 100, 32}, label, programFont(22));
            m_painter.setPen(QPen(Theme::light().outline, 1.5));
            m_painter.drawLine(QLineF(grid.left() + 84, line, grid.right(), line));
        };
        if (isSearch(question.kind())) {
            paintBlank(Tr::tr("Cells:"), area.bottom() + 36);
        }
        paintBlank(Tr::tr("Strike:"), area.bottom() + 84);
    }

    void paintAnswer(const Question& question, int index)
    {
        const Stage answer = answerKeyOf(question);
        const qreal height = (m_height - headerHeight) / answersPerPage;
        const qreal top = headerHeight + (index % answersPerPage) * height - 30;
        const qreal side = height - 16;
        paintBoard(m_painter, BoardGeometry({0, top, side, side}), answer.scene, Theme::light(),
                   m_wording);
        QRectF room(side + gutter, top + 24, paperSize.width() - side - gutter, side - 24);
        const QString title =
            Tr::tr("%1. %2").arg(QString::number(index + 1), m_wording.plain(answer.title));
        room.setTop(write(room, title, programFont(26, QFont::DemiBold)).bottom() + 14);
        QString text = m_wording.plain(answer.text);
        if (!question.note.isEmpty()) {
            text += "\n\n" + Tr::tr("Note: %1").arg(question.note);
        }
        write(room, text, largestFontFor(room, text));
    }

    bool finish() { return m_painter.end(); }

private:
    /// Gives the grid's rectangle.
    QRectF paintScene(const QRectF& area, const Scene& scene)
    {
        const BoardGeometry geometry(area);
        const QRectF grid = geometry.gridRect();
        paintBoard(m_painter, geometry, scene, Theme::light(), m_wording);
        paintLegend(m_painter, {grid.left(), area.bottom(), grid.width(), 36}, scene,
                    Theme::light(), m_wording, 18);
        return grid;
    }

    QFont largestFontFor(const QRectF& room, const QString& text)
    {
        int pixels = 23;
        for (; pixels > 14; --pixels) {
            m_painter.setFont(programFont(pixels));
            if (m_painter.boundingRect(room, Qt::TextWordWrap, text).height() <= room.height()) {
                break;
            }
        }
        return programFont(pixels);
    }

    QRectF write(const QRectF& room, const QString& text, const QFont& font, int flags = 0)
    {
        QRectF used;
        m_painter.setFont(font);
        m_painter.setPen(Theme::light().text);
        m_painter.drawText(room, Qt::TextWordWrap | flags, text, &used);
        return used;
    }

    QPagedPaintDevice* m_device;
    QPainter m_painter;
    Wording m_wording;
    int m_pageCount;
    int m_page = 0;
    qreal m_height = paperSize.height();
};

/// Paints the questions, and then their answer key on pages of its own. It calls `goesOn` before
/// each board, and stops if that says no. False if it stopped, or the device took no painting.
bool paintWorksheet(QPagedPaintDevice& device, const QString& title,
                    std::span<const Question> questions, const Wording& wording,
                    const std::function<bool()>& goesOn)
{
    const bool hasSearch = std::ranges::any_of(questions, isSearch, &Question::kind);
    const Prose task =
        say(hasSearch
                ? Tr::tr("Where no pattern is marked, first find one that strikes something. Then "
                         "strike every candidate that it removes. There may be more than one.")
                : Tr::tr("On each board one pattern is marked. Strike every candidate that "
                         "it removes. There may be more than one."));
    const Prose legend = say(Tr::tr("Any hatched cells are the kill zone. Cells see each other if "
                                    "they share a row, column or box."));
    Sheets sheets(device, wording,
                  pagesFor(questions.size(), questionsPerPage) +
                      pagesFor(questions.size(), answersPerPage));
    for (int index = 0; index < std::ssize(questions); ++index) {
        if (!goesOn() || (index % questionsPerPage == 0 && !sheets.startPage(title, task))) {
            return false;
        }
        sheets.paintQuestion(questions[index], index);
    }
    for (int index = 0; index < std::ssize(questions); ++index) {
        if (!goesOn() ||
            (index % answersPerPage == 0 && !sheets.startPage(Tr::tr("Answers"), legend))) {
            return false;
        }
        sheets.paintAnswer(questions[index], index);
    }
    return sheets.finish();
}

constexpr qreal marginMillimetres = 14;
/// Each question is set, painted, and painted again in the key.
constexpr int stepsPerQuestion = 3;

bool produce(QPromise<Outcome>& promise, const WorksheetOrder& order, const Wording& wording,
             QPagedPaintDevice& device)
{
    int steps = 0;
    promise.setProgressRange(0, stepsPerQuestion * order.count);
    const auto goesOn = [&] {
        promise.setProgressValue(steps++);
        return !promise.isCanceled();
    };
    std::vector<Question> questions;
    while (std::ssize(questions) < order.count) {
        if (!goesOn()) {
            return false;
        }
        questions.push_back(worksheetQuestion(order, static_cast<int>(questions.size())));
    }
    device.setPageMargins(QMarginsF() + marginMillimetres, QPageLayout::Millimeter);
    return paintWorksheet(device, titleOf(order), questions, wording, goesOn);
}

bool writePdf(QPromise<Outcome>& promise, const WorksheetOrder& order, const Wording& wording,
              QIODevice& file)
{
    QPdfWriter pdf(&file);
    const bool usesLetter = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
    pdf.setPageSize(QPageSize(usesLetter ? QPageSize::Letter : QPageSize::A4));
    pdf.setTitle(titleOf(order));
    pdf.setCreator(Tr::tr("Wing Tutor"));
    return produce(promise, order, wording, pdf);
}

} // namespace

QFuture<Outcome> saveWorksheet(const WorksheetOrder& order, const Wording& wording,
                               const QString& path)
{
    return QtConcurrent::run([order, wording, path](QPromise<Outcome>& promise) {
        QSaveFile file(path);
        const bool saved = file.open(QIODevice::WriteOnly) &&
                           writePdf(promise, order, wording, file) && file.commit();
        const QString shown = QDir::toNativeSeparators(path);
        promise.addResult(Outcome{saved, saved
                                             ? Tr::tr("The worksheet is saved as %1.").arg(shown)
                                             : Tr::tr("The worksheet could not be saved as %1: %2")
                                                   .arg(shown, file.errorString())});
    });
}

QFuture<Outcome> printWorksheet(const WorksheetOrder& order, const Wording& wording,
                                const std::shared_ptr<QPrinter>& printer)
{
    return QtConcurrent::run([order, wording, printer](QPromise<Outcome>& promise) {
        const bool printed = produce(promise, order, wording, *printer) &&
                             printer->printerState() != QPrinter::Error;
        promise.addResult(
            Outcome{printed, printed ? Tr::tr("The worksheet has gone to the printer.")
                                     : Tr::tr("The printer did not take the worksheet.")});
    });
}

} // namespace wings
