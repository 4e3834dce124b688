#include "tests/support/program.h"

namespace ramify::test {

void Program::start(QProcess& process, const QString& arguments) const {
    process.setWorkingDirectory(scratch_.path().c_str());
    process.start((installation_folder() / "bin/ramify").c_str(), QProcess::splitCommand(arguments));
}

Outcome Program::finish(QProcess& process) {
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

Outcome Program::ramify(const QString& arguments) const {
    QProcess process;
    start(process, arguments);
    return finish(process);
}

} // namespace ramify::test
