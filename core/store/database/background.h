#pragma once

#include <QFutureWatcher>
#include <QString>

namespace wings {

/// How a piece of background work ended.
struct Outcome {
    bool succeeded = false;
    /// Plain sentences to show: what was done and where, or why it was not.
    QString message;
};

/// Calls `use(result)` on the thread of `context`, unless that is destroyed first. QFuture::then()
/// makes no such promise in Qt 6.4.
template <class Result, class Use>
void whenDone(const QFuture<Result>& future, QObject* context, const Use& use)
{
    auto* const watcher = new QFutureWatcher<Result>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, use] {
        watcher->deleteLater();
        use(watcher->result());
    });
    watcher->setFuture(future);
}

} // namespace wings
