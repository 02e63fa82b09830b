#pragma once

#include "store/outcome.h"

#include <QFuture>

#include <functional>

class QWidget;

namespace wings {

class Notice;

using UsePath = std::function<void(const QString& path)>;

/// These show the system's file dialog and return at once. `use` is not called on a cancel.
void chooseFileToOpen(QWidget& parent, const QString& title, const UsePath& use,
                      const QString& folder = {});
void chooseCsvFile(QWidget& parent, const QString& title, const QString& suggestedName,
                   const UsePath& use);

/// Says `meanwhile` until the work ends, and then how it went.
void tellOutcome(Notice& notice, const QString& meanwhile, const QFuture<Outcome>& work);

} // namespace wings
