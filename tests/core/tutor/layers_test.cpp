#include <QDirIterator>
#include <QRegularExpression>
#include <gtest/gtest.h>

namespace wings {
namespace {

/// As includes name them. A folder that is not listed counts as part of the one that it is in.
const QStringList layers = QString(R"(
    grid proof techniques solve
    text diagnosis formats picture
    tutor/scene tutor/explain tutor/patterns tutor/judge tutor/exercise tutor/progress
    tutor/quiz tutor/course tutor/game tutor/review tutor/coach
    store
    ui/settings ui/theme ui/keys ui/board/paint ui/board ui/panels ui/panels/steps
    ui/pages ui/pages/practice/worksheet ui/pages/practice ui/pages/progress
    ui/pages/settings ui/pages/library ui/pages/picture ui/pages/review ui/pages/game
    ui/pages/learn ui/pages/puzzles
    ui/window)")
                               .simplified()
                               .split(' ');

/// -1 if it is in none.
qsizetype layerOf(QString path)
{
    while (!path.isEmpty() && !layers.contains(path)) {
        path = path.section('/', 0, -2);
    }
    return layers.indexOf(path);
}

TEST(Layout, EachFolderOfCoreAndUiIncludesOnlyThoseBeforeIt)
{
    const QDir root(WINGS_SOURCE_DIR);
    const QRegularExpression includeRoot("^core/(solver/)?");
    const QRegularExpression include("#include \"([^\"]+\\.h)\"");
    for (const char* top : {"core", "ui"}) {
        QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files,
                           QDirIterator::Subdirectories);
        ASSERT_TRUE(files.hasNext());
        while (files.hasNext()) {
            QFile file(files.next());
            ASSERT_TRUE(file.open(QIODevice::ReadOnly));
            const QString path = root.relativeFilePath(file.fileName()).remove(includeRoot);
            for (const auto& line : include.globalMatch(QString::fromUtf8(file.readAll()))) {
                const qsizetype layer = layerOf(line.captured(1));
                EXPECT_TRUE(layer >= 0 && layer <= layerOf(path))
                    << path.toStdString() << ": " << line.captured().toStdString();
            }
        }
    }
}

} // namespace
} // namespace wings
