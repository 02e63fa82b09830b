#pragma once

#include "store/database/background.h"

#include <QFuture>
#include <QStringList>

#include <functional>
#include <memory>

class QPrinter;
class QWidget;

namespace wings {

class Notice;

using UsePath = std::function<void(const QString& path)>;

/// What a dialog for saving starts with.
struct SaveOffer {
    QString title;
    /// A name or a whole path. Its suffix is added to any name typed without one.
    QString file;
    /// Such as "PDF files (*.pdf)".
    QStringList filters;
    qsizetype chosenFilter = 0;
};
using UsePathAndFilter = std::function<void(const QString& path, qsizetype filter)>;

/// These show the system's file dialog and return at once. `use` is not called on a cancel.
void chooseFileToOpen(QWidget& parent, const QString& title, const UsePath& use,
                      const QString& folder = {});
void chooseFileToSave(QWidget& parent, const SaveOffer& offer, const UsePathAndFilter& use);
void chooseCsvFile(QWidget& parent, const QString& title, const QString& suggestedName,
                   const UsePath& use);

/// Says `meanwhile` until the work ends, and then how it went.
void tellOutcome(Notice& notice, const QString& meanwhile, const QFuture<Outcome>& work);

/// Lets the user set the printer up, and then calls `print`, unless that is cancelled.
void choosePrinter(QWidget& parent, const std::shared_ptr<QPrinter>& printer,
                   const std::function<void()>& print);

} // namespace wings
