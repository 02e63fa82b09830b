#include "tests/app/program.h"

namespace wings {
namespace {

TEST(Batch, KeepsTheOrderOfItsInputAcrossChunks)
{
    const QString three =
        sample::puzzle + u'\n' + sample::puzzle.mid(2) + u'\n' + sample::game + u'\n';
    const std::vector<QJsonObject> answers =
        runCli("solve - --summary --json", three.repeated(700)).objects();
    ASSERT_EQ(answers.size(), 2100);
    for (int at = 0; at < 2100; ++at) {
        ASSERT_EQ(answers[at]["line"].toInt(), at + 1);
        ASSERT_EQ(textOf(answers[at]["status"]), at % 3 == 1 ? "unreadable" : "");
    }
}

TEST(Batch, AnswersEachLineOfAPipeBeforeTheNextArrives)
{
    QProcess process;
    process.start(WINGS_CLI, {"solve", "-", "--summary"});
    for (const QString& line :
         {sample::puzzle + "\n", sample::game + "\r\n", sample::puzzle + " #a\n"}) {
        process.write(line.toUtf8());
        ASSERT_TRUE(process.waitForReadyRead(patience));
        EXPECT_EQ(process.readAll(), sample::solution.toUtf8() + " y-wing\n");
    }
    process.closeWriteChannel();
    ASSERT_TRUE(process.waitForFinished(patience));
    EXPECT_EQ(process.exitCode(), 0);
}

} // namespace
} // namespace wings
