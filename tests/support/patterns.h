#pragma once

#include <QRegularExpression>
#include <gmock/gmock.h>

#include <string>

// GoogleTest's own patterns lack classes, groups and alternatives on Windows. These are Perl's on
// every system, and in them a dot also matches the end of a line.
namespace wings {

inline bool hasMatch(const std::string& text, const QString& pattern)
{
    const QRegularExpression expression(pattern, QRegularExpression::DotMatchesEverythingOption);
    EXPECT_TRUE(expression.isValid()) << pattern.toStdString();
    return expression.match(QString::fromStdString(text)).hasMatch();
}

MATCHER_P(ContainsPattern, pattern, "")
{
    return hasMatch(arg, QString::fromStdString(pattern));
}

MATCHER_P(MatchesPattern, pattern, "")
{
    return hasMatch(arg, QRegularExpression::anchoredPattern(QString::fromStdString(pattern)));
}

} // namespace wings
