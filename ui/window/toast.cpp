#include "ui/window/toast.h"

#include "ui/panels/notice.h"
#include "ui/theme/style_sheet.h"

#include <QTimer>

namespace wings {

void showToast(QWidget& window, const QString& message)
{
    constexpr int lifeMilliseconds = 2500;
    delete window.findChild<QLabel*>("toast", Qt::FindDirectChildrenOnly);
    auto* toast = new QLabel(&window);
    toast->setObjectName("toast");
    toast->setAttribute(Qt::WA_TransparentForMouseEvents);
    toast->setTextFormat(Qt::PlainText);
    toast->setText(message);
    setLook(*toast, "toast");
    toast->adjustSize();
    toast->move((window.width() - toast->width()) / 2, metrics::gap / 2);
    toast->show();
    announce(*toast, message);
    QTimer::singleShot(lifeMilliseconds, toast, &QObject::deleteLater);
}

} // namespace wings
