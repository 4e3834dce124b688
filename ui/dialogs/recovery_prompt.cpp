#include "ui/dialogs/recovery_prompt.h"

#include "ui/document/recovery.h"
#include "ui/jobs/jobs.h"
#include "ui/widgets.h"

#include <QPushButton>

namespace ramify {
namespace {

void recover(const std::shared_ptr<Backup>& backup, QWidget* window, Recovery& recovery, Jobs& jobs) {
    const auto job = [backup, &recovery, &jobs](const std::stop_token&) {
        return [backup, &recovery, &jobs, work = backup->load()] {
            const QString description = backup->description();
            recovery.restore(work, backup);
            emit jobs.reported({"Recovered " + description + ". Nothing is saved yet."});
            jobs.warm_up();
        };
    };
    jobs.worker().start("Recovering", job, [window](const QString& message) {
        show_error(window, "The work was not recovered.", message);
    });
}

} // namespace

void offer_recovery(QWidget* window, Recovery& recovery, Jobs& jobs) {
    const std::shared_ptr<Backup> backup = Backup::abandoned();
    if (!backup) {
        return;
    }
    auto* box = new PlainBox(QMessageBox::Question,
                             "Ramify was stopped with work unsaved: " + backup->description() + ", from " +
                                 QLocale().toString(backup->time(), QLocale::ShortFormat) + ".",
                             QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->button(QMessageBox::Open)->setText("&Recover");
    box->button(QMessageBox::Discard)->setText("&Discard");
    box->button(QMessageBox::Cancel)->setText("Ask &Next Time");
    box->setDefaultButton(QMessageBox::Open);
    QObject::connect(box, &QDialog::finished, window, [backup, window, &recovery, &jobs](int answer) {
        if (answer == QMessageBox::Open) {
            recover(backup, window, recovery, jobs);
        } else if (answer == QMessageBox::Discard) {
            backup->discard();
            offer_recovery(window, recovery, jobs);
        }
    });
    box->open();
}

} // namespace ramify
