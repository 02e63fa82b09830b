#include "text/tr.h"

#include <QRegularExpression>

QString Tr::tr(const char* text, const char* note)
{
    return QCoreApplication::translate("Tr", text, note);
}

QString Tr::tr(const char* text, const char* note, qsizetype count)
{
    static const QRegularExpression forms(R"(\((?:([^()|]*)\|([^()|]*)|(e?s))\))");
    return QCoreApplication::translate("Tr", text, note, static_cast<int>(count))
        .replace(forms, count == 1 ? R"(\1)" : R"(\2\3)");
}
