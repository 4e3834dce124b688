#include "core/training/trainer.h"

#include "core/graph/error.h"
#include "core/io/rule_file.h"
#include "core/training/examples.h"

#include <boost/crc.hpp>

#include <algorithm>
#include <chrono>

#include <malloc.h>

namespace ramify {
namespace {

using Clock = std::chrono::steady_clock;

constexpr float peak_learning_rate = 5e-3F;
constexpr int most_validation_batches = 24;
constexpr double most_seconds_between_saves = 45;

Batch draw_batch(const Examples& examples, std::size_t stage, Random& random) {
    return stage == 0 ? Batch(examples.coordinate_batch(random)) : Batch(examples.edge_batch(random));
}

/// Leaves out the time, so that a run can be resumed with more of it.
std::string recipe_of(const TrainOptions& options, const std::vector<Skeleton>& skeletons,
                      const RuleSet& rules) {
    boost::crc_32_type sum;
    for (const Skeleton& skeleton : skeletons) {
        sum.process_bytes(skeleton.points.data(), sizeof(Point) * skeleton.points.size());
        sum.process_bytes(skeleton.links.data(), sizeof(Skeleton::Link) * skeleton.links.size());
    }
    const std::string text = to_json_text(rules);
    sum.process_bytes(text.data(), text.size());
    return std::to_string(sum.checksum()) + "/" + std::to_string(options.seed) + "/" +
           std::to_string(static_cast<int>(options.edge_noise));
}

class Trainer {
public:
    Trainer(const TrainOptions& options, const TrainWatcher& watcher) : options_(options), watcher_(watcher) {
        const bool cuda = uses_cuda(options.device);
        const std::optional<RuleSet> given =
            options.rules || !options.start ? options.rules : options.start->rules;
        std::vector<Subject> subjects = load_subjects(options.data, given, watcher.on_message);
        std::vector<Subject> held;
        if (!options.validation.empty()) {
            held = load_subjects(options.validation, given, watcher.on_message);
        }
        Model& model = state_.best;
        model.rules = given ? *given : propose_rules(subjects);
        model.anatomy = survey(subjects, model.rules);
        TightScan::add_missing_label(model.anatomy, model.rules);
        model.edge_noise = options.edge_noise;
        if (held.empty()) {
            held = hold_out(subjects);
        }
        std::vector<Skeleton> skeletons = to_skeletons(subjects, model.anatomy, model.rules);
        state_.recipe = recipe_of(options, skeletons, model.rules);
        examples_.emplace(std::move(skeletons), model.anatomy, model.rules, model.edge_noise);
        prepare_validation(to_skeletons(held, model.anatomy, model.rules));
        watcher.on_message("training on " + std::to_string(subjects.size()) + " graphs and validating on " +
                           std::to_string(held.size()) + ", on the " + (cuda ? "GPU" : "CPU"));
        if (std::error_code error; std::filesystem::exists(checkpoint_path(options.out), error)) {
            resume();
        } else {
            begin(subjects.size());
        }
        torch_module().set_threads(options.threads);
        for (std::size_t s = 0; s < learners_.size(); ++s) {
            learners_[s] = torch_module().learner(state_.weights[s], state_.momentum[s], cuda);
        }
    }

    bool run() {
        const double interval = std::min(most_seconds_between_saves, 60 * options_.minutes / 4);
        make_folder(options_.out.parent_path());
        validate_and_save(); // An unwritable folder should fail now, not after minutes of work.
        double saved_at = seconds();
        while (fraction() < 1 && !watcher_.stop.stop_requested()) {
            step(state_.records[1].seconds < options_.edge_share * (seconds() + 1e-6) ? 1 : 0);
            if (seconds() > saved_at + interval) {
                validate_and_save();
                saved_at = seconds();
            } else {
                watcher_.on_progress({fraction(), false, state_.records});
            }
        }
        if (seconds() > saved_at) {
            validate_and_save();
        }
        if (fraction() >= 1) {
            std::filesystem::remove(checkpoint_path(options_.out));
        }
        return fraction() >= 1;
    }

private:
    double seconds() const { return state_.records[0].seconds + state_.records[1].seconds; }
    double fraction() const { return std::min(1.0, seconds() / (60 * options_.minutes)); }

    void prepare_validation(std::vector<Skeleton> skeletons) {
        if (skeletons.empty()) {
            throw Error(
                "there is no graph to validate on; training needs at least two, with the same labels");
        }
        const Examples examples(std::move(skeletons), state_.best.anatomy, state_.best.rules,
                                options_.edge_noise);
        Random random(0);
        // Losses are compared only within a run, so a short one can afford to look at less.
        const int batches = std::clamp(static_cast<int>(10 * options_.minutes), 1, most_validation_batches);
        state_.recipe += "/" + std::to_string(batches);
        for (std::size_t s = 0; s < validation_.size(); ++s) {
            for (int b = 0; b < batches; ++b) {
                validation_[s].push_back(draw_batch(examples, s, random));
            }
        }
    }

    void begin(std::size_t graphs) {
        Model& model = state_.best;
        Random random(options_.seed);
        model.anatomy.censuses = examples_->censuses(random);
        model.weights = initial_weights(model.anatomy.label_count(), options_.seed);
        if (const std::optional<Model>& start = options_.start) {
            if (!std::ranges::equal(start->anatomy.labels, model.anatomy.labels, {}, &LabelStatistics::name,
                                    &LabelStatistics::name)) {
                throw Error("the model to start from was trained on other labels than these graphs have");
            }
            model.weights = start->weights;
            model.card = start->card;
        }
        if (!options_.credit.empty() || !options_.start) {
            model.card.data = options_.credit.empty() ? std::to_string(graphs) + " graphs" : options_.credit;
        }
        model.card.commands.push_back(options_.command);
        state_.weights = {model.weights.coordinates, model.weights.edges};
    }

    void resume() {
        const Path path = checkpoint_path(options_.out);
        Checkpoint saved = load_checkpoint(path);
        if (saved.recipe != state_.recipe) {
            throw Error(path.string() +
                        " is from a run with other data or options; repeat that run's command to "
                        "finish it, or delete this file to start anew");
        }
        state_ = std::move(saved);
        watcher_.on_message("resuming from " + path.string() + " at " +
                            std::to_string(std::lround(100 * fraction())) + "%");
    }

    void step(std::size_t stage) {
        const Clock::time_point started = Clock::now();
        StageRecord& record = state_.records[stage];
        Random random(options_.seed + 1 + stage, record.steps++);
        const double warmth = std::min(1.0, static_cast<double>(record.steps) / 50);
        const auto rate = static_cast<float>(peak_learning_rate * warmth * (1.005 - fraction()));
        const float loss = learners_[stage]->learn(draw_batch(*examples_, stage, random), rate);
        if (!std::isfinite(loss)) {
            throw Error("training diverged; the best weights so far are in " + options_.out.string());
        }
        record.training_loss +=
            (loss - record.training_loss) / std::min(static_cast<double>(record.steps), 200.0);
        const double spent = std::chrono::duration<double>(Clock::now() - started).count();
        record.seconds += spent;
        state_.best.card.training_minutes += spent / 60;
    }

    void validate_and_save() {
        for (std::size_t s = 0; s < learners_.size(); ++s) {
            StageRecord& record = state_.records[s];
            record.validation_loss = 0;
            for (const Batch& batch : validation_[s]) {
                record.validation_loss +=
                    learners_[s]->loss(batch) / static_cast<double>(validation_[s].size());
            }
            state_.weights[s] = learners_[s]->weights();
            state_.momentum[s] = learners_[s]->momentum();
            if (record.validation_loss < record.best_validation_loss) {
                record.best_validation_loss = record.validation_loss;
                (s == 0 ? state_.best.weights.coordinates : state_.best.weights.edges) = state_.weights[s];
            }
        }
        save_checkpoint(checkpoint_path(options_.out), state_);
        // Untrained weights must not replace a model that is there.
        if (seconds() > 0) {
            save_model(options_.out, state_.best);
        }
        watcher_.on_progress({fraction(), true, state_.records});
    }

    const TrainOptions& options_;
    const TrainWatcher& watcher_;
    Checkpoint state_;
    std::optional<Examples> examples_;
    std::array<std::vector<Batch>, 2> validation_;
    std::array<std::unique_ptr<Learner>, 2> learners_;
};

} // namespace

bool train(const TrainOptions& options, const TrainWatcher& watcher) {
    // Each step frees and reallocates the same tensors; handing their pages back to the system is slow.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 512 << 20);
    return Trainer(options, watcher).run();
}

} // namespace ramify
