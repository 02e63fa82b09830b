#pragma once

#include <QFutureWatcher>

namespace wings {

/// Calls `use(result)` on the thread of `context`, unless that is destroyed first. QFuture::then()
/// makes no such promise in Qt 6.4.
template <class Result, class Use>
void whenDone(const QFuture<Result>& future, QObject* context, const Use& use)
{
    auto* const watcher = new QFutureWatcher<Result>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context,
                     [watcher, use = std::move(use)] {
                         watcher->deleteLater();
                         use(watcher->result());
                     });
    watcher->setFuture(future);
}

} // namespace wings
