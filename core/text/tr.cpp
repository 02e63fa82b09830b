#include "text/tr.h"

#include <optional>

namespace {

/// What stands for `(s)`, `(es)` or `(is|are)`, given what is between the brackets. None if that is
/// ordinary text.
std::optional<QStringView> formOf(QStringView forms, bool isOne)
{
    if (forms == u"s" || forms == u"es") {
        return isOne ? QStringView() : forms;
    }
    if (forms.count(u'|') != 1 || forms.contains(u'(')) {
        return std::nullopt;
    }
    const qsizetype bar = forms.indexOf(u'|');
    return isOne ? forms.first(bar) : forms.sliced(bar + 1);
}

} // namespace

QString Tr::tr(const char* text, const char* note)
{
    return QCoreApplication::translate("Tr", text, note);
}

QString Tr::tr(const char* text, const char* note, qsizetype count)
{
    QString words = QCoreApplication::translate("Tr", text, note, static_cast<int>(count));
    qsizetype from = 0;
    for (qsizetype open = 0; (open = words.indexOf(u'(', from)) >= 0;) {
        const qsizetype close = words.indexOf(u')', open);
        if (close < 0) {
            break;
        }
        from = open + 1;
        if (const auto form = formOf(QStringView(words).sliced(from, close - from), count == 1)) {
            from = open + form->size();
            words.replace(open, close + 1 - open, form->toString());
        }
    }
    return words;
}
