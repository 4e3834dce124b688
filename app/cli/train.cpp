#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/io/rule_file.h"
#include "core/training/trainer.h"

#include <csignal>
#include <iostream>

namespace ramify::cli {
namespace {

volatile std::sig_atomic_t signalled = 0;

std::string losses(const TrainProgress& progress) {
    std::string line = decimal(100 * progress.fraction, 0) + "%";
    for (std::size_t s = 0; s < stage_names.size(); ++s) {
        const StageRecord& record = progress.records[s];
        line += std::string("  ") + stage_names[s] + ": step " + std::to_string(record.steps) + ", loss " +
                (record.steps == 0 ? "-" : decimal(record.training_loss, 4)) + ", validation " +
                decimal(record.validation_loss, 4) +
                (record.validation_loss == record.best_validation_loss ? " (best)" : "");
    }
    return line;
}

} // namespace

Status Train::run() const {
    const TrainOptions options{.data = data,
                               .validation = validation,
                               .out = out,
                               .rules = rules.empty() ? std::nullopt : std::optional(load_rules(rules)),
                               .start = start.empty() ? std::nullopt : std::optional(load_model(start)),
                               .minutes = minutes,
                               .edge_share = edge_share,
                               .edge_noise = noise,
                               .seed = seed,
                               .device = device,
                               .threads = threads,
                               .credit = credit,
                               .command = command_line};
    for (const int signal : {SIGINT, SIGTERM}) {
        std::signal(signal, [](int) { signalled = 1; });
    }
    std::stop_source stop;
    const auto on_progress = [&](const TrainProgress& progress) {
        if (signalled != 0) {
            stop.request_stop();
        }
        if (progress.validated) {
            say(losses(progress));
        }
        show_progress(progress.fraction, decimal(minutes * (1 - progress.fraction), 1) + " minutes left");
    };
    if (!train(options, {stop.get_token(), say, on_progress})) {
        say("stopped; the same command goes on from here");
        return interrupted;
    }
    hide_progress();
    std::cout << out << '\n';
    return done;
}

} // namespace ramify::cli
