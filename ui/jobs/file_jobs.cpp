#include "ui/jobs/file_jobs.h"

#include "core/graph/error.h"
#include "core/io/volume/mask_file.h"
#include "ui/document/wording.h"
#include "ui/jobs/jobs.h"
#include "ui/jobs/opening.h"
#include "ui/text.h"

#include <QBuffer>
#include <QEventLoop>

namespace ramify {
namespace {

Report report_on(const Opened& opened) {
    const auto& [content, warnings] = opened;
    Report report{"Opened " + content.source->name + ": " + size_of(*content.graph) + ".", to_list(warnings)};
    if (content.setup.rules != content.setup.default_rules) {
        report.warnings << "Your edited rules stay in force, and so does the model.";
    }
    if (const QStringList unknown = to_list(unknown_labels(*content.graph, content.setup.rules));
        !unknown.empty()) {
        report.warnings << "The rules do not know " + counted(unknown.size(), "label") +
                               " of this graph: " + unknown.mid(0, 5).join(", ") +
                               (unknown.size() > 5 ? ", …" : ".");
    }
    return report;
}

} // namespace

FileJobs::FileJobs(Document& document, Jobs& jobs) : document_(document), jobs_(jobs) {
    writer_.setMaxThreadCount(1);
}

Worker& FileJobs::worker() {
    return jobs_.worker();
}

void FileJobs::open(const std::vector<Path>& files) {
    start_opening(name_for(files), [this, files](const Setup& current, const std::stop_token& stop) {
        if (files.size() > 1 || !is_mask_file(files[0])) {
            return delivery_of(open_graphs(files, current, stop));
        }
        const auto mask = std::make_shared<const Mask>(read_mask(files[0], {}, stop));
        if (values_in(*mask).size() > 1) {
            return Worker::Delivery([this, file = files[0], mask] { emit values_wanted(file, mask); });
        }
        return delivery_of(ramify::open_mask(files[0], *mask, {}, current, stop));
    });
}

void FileJobs::open_mask(const Path& file, const std::shared_ptr<const Mask>& mask,
                         const MaskOptions& options) {
    start_opening(name_for({file}), [=, this](const Setup& current, const std::stop_token& stop) {
        return delivery_of(ramify::open_mask(file, *mask, options, current, stop));
    });
}

void FileJobs::write(const Content& content, const Path& file, Written as, const WriteOptions& options) {
    start_writing([this, file, as, options, content] {
        return [this, file, as, content, lost = to_list(save_graph(file, *content.graph, options))] {
            document_.note_written(content, file, as);
            if (!lost.empty()) {
                emit jobs_.reported({"Exported " + name_for({file}) + ".", lost});
            }
            emit written(file, as);
        };
    });
}

void FileJobs::write_other(const Path& file, std::function<void(const Path&)> write,
                           const QStringList& warnings) {
    start_writing([this, file, write = std::move(write), warnings] {
        write(file);
        return [this, file, warnings] {
            if (!warnings.empty()) {
                emit jobs_.reported({"Exported " + name_for({file}) + ".", warnings});
            }
            emit written(file, Written::lossy_copy);
        };
    });
}

void FileJobs::start_writing(const std::function<Worker::Delivery()>& work) {
    ++writes_;
    writer_.start([this, work] {
        Worker::Delivery outcome;
        try {
            outcome = work();
        } catch (const std::exception& error) {
            outcome = [this, message = qstr(error.what())] { emit write_failed(message); };
        }
        QMetaObject::invokeMethod(this, [this, outcome] {
            --writes_;
            outcome();
        });
    });
}

bool FileJobs::finish_writing() {
    QEventLoop loop;
    connect(this, &FileJobs::written, &loop, [&] { loop.exit(0); });
    connect(this, &FileJobs::write_failed, &loop, [&] { loop.exit(1); });
    bool succeeded = true;
    while (writes_ > 0) {
        succeeded = loop.exec(QEventLoop::ExcludeUserInputEvents) == 0 && succeeded;
    }
    return succeeded;
}

void FileJobs::start_opening(const QString& name, const Reading& read) {
    worker().start("Opening " + name, std::bind_front(read, document_.content().setup),
                   [this](const QString& message) { emit open_failed(message); });
}

Worker::Delivery FileJobs::delivery_of(const Opened& result) {
    return [this, content = result.content, report = report_on(result)] {
        document_.reset(content);
        emit jobs_.reported(report);
        emit opened(content.source->file);
        jobs_.warm_up();
    };
}

void write_png(const Path& file, const QImage& image) {
    QBuffer png;
    if (!image.save(&png, "PNG")) {
        throw Error(file.string() + ": there is no picture, because the view is not on the screen");
    }
    write_file(file, png.data().toStdString());
}

} // namespace ramify
