#include "store/store.h"
#include "text/tr.h"
#include "ui/window/application_setup.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QLibraryInfo>
#include <QRandomGenerator>
#include <QStandardPaths>
#include <QTextStream>
#include <QTimer>
#include <QTranslator>

#include <algorithm>
#include <span>

namespace {

constexpr int usageError = 2;
constexpr int settleMilliseconds = 1500;

void installTranslations(QCoreApplication& application)
{
    const auto install = [&](const QString& name, const QString& folder) {
        auto* translator = new QTranslator(&application);
        return translator->load(QLocale(), name, "_", folder) &&
               QCoreApplication::installTranslator(translator);
    };
    const QStringList folders = QStandardPaths::locateAll(
        QStandardPaths::AppDataLocation, "translations", QStandardPaths::LocateDirectory);
    if (std::ranges::any_of(folders,
                            [&](const QString& folder) { return install("wingtutor", folder); })) {
        install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
}

void describeOptions(QCommandLineParser& parser)
{
    parser.setApplicationDescription(Tr::tr("A tutor for Sudoku wings."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions(
        {{"explain", Tr::tr("Walk through the first wing of the puzzle, or of a sample.")},
         {"screenshot", Tr::tr("Save a picture of the window, and quit."), "png"}});
    parser.addPositionalArgument("file", Tr::tr("A puzzle to open."), "[file]");
}

/// Help and version must work with no display, where a QApplication cannot be made.
bool needsNoWindow(std::span<char*> arguments)
{
    const QStringList options{"-h", "--help", "--help-all", "-v", "--version"};
    return std::ranges::any_of(arguments, [&](const char* each) { return options.contains(each); });
}

void saveScreenshotAndQuit(QWidget& window, const QString& path)
{
    QTimer::singleShot(settleMilliseconds, &window, [&window, path] {
        const bool saved = window.grab().save(path, "PNG");
        if (!saved) {
            QTextStream(stderr) << Tr::tr("Cannot write %1.").arg(path) << '\n';
        }
        QCoreApplication::exit(saved ? EXIT_SUCCESS : EXIT_FAILURE);
    });
}

int runWindow(const QCommandLineParser& parser)
{
    const wings::ApplicationSetup setup;
    QGuiApplication::setDesktopFileName("wingtutor");

    const QDir configFolder(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation));
    QSettings settings(configFolder.filePath("wingtutor.ini"), QSettings::IniFormat);
    wings::Store store(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    wings::MainWindow window(store, settings, QRandomGenerator::system()->generate64());

    const QString file = parser.positionalArguments().value(0);
    const bool resumes = file.isEmpty() && !parser.isSet("explain");
    window.start(
        resumes ? std::nullopt
                : std::optional<wings::Request>(wings::OpenFile{file, parser.isSet("explain")}));
    if (parser.isSet("screenshot")) {
        saveScreenshotAndQuit(window, parser.value("screenshot"));
    }
    return QApplication::exec();
}

} // namespace

int main(int argc, char* argv[])
{
    QCoreApplication::setApplicationName("wingtutor");
    QCoreApplication::setApplicationVersion(WINGS_VERSION);
    const std::unique_ptr<QCoreApplication> application =
        needsNoWindow({argv, argv + argc}) ? std::make_unique<QCoreApplication>(argc, argv)
                                           : std::make_unique<QApplication>(argc, argv);
    installTranslations(*application);

    QCommandLineParser parser;
    describeOptions(parser);
    const bool parsed = parser.parse(QCoreApplication::arguments());
    if (!parsed || parser.positionalArguments().size() > 1) {
        QTextStream(stderr) << (parsed ? Tr::tr("Give one file at a time.") : parser.errorText())
                            << '\n';
        return usageError;
    }
    parser.process(*application);
    return qobject_cast<QApplication*>(application.get()) ? runWindow(parser) : usageError;
}
