#pragma once

#include "core/sampling/sampler.h"
#include "ui/jobs/worker.h"

namespace ramify {

class Document;
class Playback;

/// What a job has to say when it ends.
struct Report {
    QString summary;
    QStringList warnings;
    bool failed = false;
};

/// The slow work on a document: loading a model and sampling. Each runs in the background on a
/// snapshot. A change to the graph or the rules cancels it, so a result always fits the document it enters.
class Jobs : public QObject {
    Q_OBJECT

public:
    Jobs(Document& document, Playback& playback);

    Worker& worker() { return worker_; }

    /// Replaces the document and its history.
    void open_example();

    /// Each of these ends in at most one undo step.
    void choose_model(const std::string& name_or_path);
    void generate(const GenerateOptions& options);
    void complete(const CompleteOptions& options);

    /// Loads the document's model in the background, so that the first run need not.
    void warm_up();

signals:
    void progressed(int percent);
    void reported(const ramify::Report& report);

    /// Comes from the background thread.
    void device_found(const QString& name);

private:
    using Sampler = std::function<Sample(const Denoiser&, const Watcher&)>;

    /// Records `sampler` on the timeline. `accept` puts its graph into the document and sums it up.
    void run(const QString& title, const std::string& model, Sampler sampler,
             std::function<QString(Graph)> accept);
    void fail(const QString& what, const QString& message);

    /// For the background thread only.
    const Denoiser& denoiser_for(const std::string& model);

    Document& document_;
    Playback& playback_;
    std::string loaded_model_;
    std::optional<Denoiser> denoiser_;
    Worker worker_; ///< Last, so that its thread ends before what the thread uses.
};

/// "5 nodes and 4 edges".
QString size_of(const Graph& graph);

/// A model's name for people: a preset's name, or a file's without its folder and extension.
QString model_title(const std::string& name_or_path);

} // namespace ramify
