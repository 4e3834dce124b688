#include "ui/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Ramify");
    QApplication::setApplicationName("Ramify");
    QApplication::setApplicationVersion(RAMIFY_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription("Edits, completes and generates 3D anatomical graphs.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", "A graph or a mask to open; several make one graph. Without one, an example is generated.",
        "[FILE...]");
    parser.process(application);
    std::vector<ramify::Path> files;
    for (const QString& file : parser.positionalArguments()) {
        files.emplace_back(file.toStdString());
    }
    ramify::MainWindow window(files);
    window.show();
    window.activateWindow(); // Without a window manager, as in a bare VNC session, keys would go nowhere.
    return QApplication::exec();
}
