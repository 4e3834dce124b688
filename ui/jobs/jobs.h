#pragma once

#include "core/sampling/sampler.h"
#include "ui/jobs/denoisers.h"
#include "ui/jobs/worker.h"

namespace ramify {

class Document;
class Playback;
struct Setup;

/// What a job has to say when it ends.
struct Report {
    QString summary;
    QStringList warnings;
    bool failed = false;
    QString explanation; ///< Stays in view like a warning, without being one.
    QString next_step;   ///< Takes the place of the usual hint.
};

/// The slow work on a document. Each job runs in the background on a snapshot, and ends in at most one undo
/// step. A change to the graph, the rules or the links cancels it, so a result always fits the document it
/// enters.
class Jobs : public QObject {
    Q_OBJECT

public:
    /// Puts a result into the document, on the window's thread.
    using Outcome = std::function<Report()>;

    Jobs(Document& document, Playback& playback);

    Document& document() { return document_; }
    Playback& playback() { return playback_; }
    Worker& worker() { return worker_; }
    Denoisers& denoisers() { return denoisers_; }

    /// Whether no job is running and the document has a model.
    bool can_sample() const;

    /// Replaces the document and its history.
    void open_example();

    void choose_model(const std::string& name_or_path);
    void generate(const GenerateOptions& options);

    /// Loads the document's model in the background, so that the first run need not.
    void warm_up();

    /// Runs `work` in the background, and reports its outcome or what it throws.
    void start(const QString& title, std::function<Outcome(const std::stop_token&)> work);

    /// Like start(), and the timeline records what `work` tells its watcher.
    void record(const QString& title, std::function<Outcome(const Watcher&)> work);

    /// Like record(), with the document's model and rules.
    void sample(const QString& title,
                std::function<Outcome(const Denoiser&, const RuleSet&, const Watcher&)> work);

    /// For a job to tell how far it has come, from 0 to 1.
    void post_progress(const std::stop_token& stop, double progress);

signals:
    void progressed(int percent);
    void reported(const ramify::Report& report);

    /// Comes from the background thread.
    void device_found(const QString& name);

private:
    void drop_recording();

    /// For the background thread only.
    std::shared_ptr<const Denoiser> denoiser_for(const std::string& model, const RuleSet& rules = {});

    Document& document_;
    Playback& playback_;
    Denoisers denoisers_;
    Worker worker_; ///< Last, so that its thread ends before what the thread uses.
};

/// Makes a generated graph the document's, under a name of its own and with no file.
void adopt_sample(Document& document, Graph graph, const QString& name, const Setup& setup);

/// "airway-seed-3".
QString sample_name(const Setup& setup, const GenerateOptions& options);

/// A model's name for people: a preset's name, or a file's without its folder and extension.
QString model_title(const std::string& name_or_path);

} // namespace ramify
