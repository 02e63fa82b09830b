#include <QDirIterator>
#include <QRegularExpression>
#include <gtest/gtest.h>

namespace wings {
namespace {

TEST(Layout, EachFolderOfCoreIncludesOnlyThoseBeforeIt)
{
    const QStringList order{"grid",           "proof",          "techniques",     "solve",
                            "text",           "diagnosis",      "formats",        "picture",
                            "tutor/scene",    "tutor/explain",  "tutor/patterns", "tutor/judge",
                            "tutor/exercise", "tutor/progress", "tutor/quiz",     "tutor/course",
                            "tutor/game",     "tutor/review",   "tutor/coach",    "store"};
    const auto placeOf = [&](const QString& path) {
        return order.indexOf(path.section('/', 0, path.startsWith("tutor/") ? 1 : 0));
    };
    const QDir core(WINGS_SOURCE_DIR "/core");
    for (QDirIterator files(core.path(), {"*.h", "*.cpp"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        QFile file(files.next());
        ASSERT_TRUE(file.open(QIODevice::ReadOnly));
        const QString path = core.relativeFilePath(file.fileName());
        for (const auto& include : QRegularExpression("#include \"([^\"]+)\"")
                                       .globalMatch(QString::fromUtf8(file.readAll()))) {
            const qsizetype place = placeOf(include.captured(1));
            EXPECT_TRUE(place >= 0 && place <= placeOf(path))
                << path.toStdString() << ": " << include.captured().toStdString();
        }
    }
}

} // namespace
} // namespace wings
