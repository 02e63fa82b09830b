#include "ui/pages/practice/worksheet/worksheet_job.h"

#include "text/tr.h"
#include "ui/pages/practice/worksheet/worksheet_painter.h"

#include <QDir>
#include <QLocale>
#include <QPdfWriter>
#include <QPrinter>
#include <QSaveFile>
#include <QtConcurrentRun>

namespace wings {
namespace {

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
    pdf.setTitle(wording.plain(titleOf(order)));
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
