#pragma once

#include "tests/support/sample_puzzle.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <gmock/gmock.h>

#include <string>
#include <vector>

namespace wings {

inline constexpr int patience = 60'000;

struct Outcome {
    int status = -1;
    std::string output;
    std::string errors;

    std::vector<QJsonObject> objects() const
    {
        std::vector<QJsonObject> parsed;
        for (const QString& line :
             QString::fromStdString(output).split(u'\n', Qt::SkipEmptyParts)) {
            parsed.push_back(QJsonDocument::fromJson(line.toUtf8()).object());
            EXPECT_FALSE(parsed.back().isEmpty()) << line.toStdString();
        }
        return parsed;
    }
    QJsonObject object() const { return objects().at(0); }
};

/// Runs the real wingtutor-cli, with `input` as its standard input.
inline Outcome runCli(const QString& words, const QString& input = {})
{
    QProcess process;
    process.start(WINGS_CLI, QProcess::splitCommand(words));
    process.write(input.toUtf8());
    process.closeWriteChannel();
    EXPECT_TRUE(process.waitForFinished(patience));
    EXPECT_EQ(process.exitStatus(), QProcess::NormalExit);
    return {process.exitCode(), process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

/// A string, or a list of them with commas between.
inline std::string textOf(const QJsonValue& value)
{
    return value.toVariant().toStringList().join(u',').toStdString();
}

} // namespace wings
