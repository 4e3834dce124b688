#include "ui/menus/file_questions.h"

#include "core/graph/error.h"
#include "core/mask/draw.h"
#include "ui/document/document.h"
#include "ui/menus/length_dialog.h"
#include "ui/text.h"
#include "ui/widgets.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace ramify {
namespace {

QString patterns_of(const Format& format) {
    QStringList patterns;
    for (const std::string_view extension : format.extensions) {
        patterns << "*" + qstr(extension);
    }
    return patterns.join(' ');
}

QStringList filters_for(bool Format::* ability) {
    QStringList filters;
    for (const Format& format : formats()) {
        if (format.*ability) {
            filters << qstr(format.name) + " (" + patterns_of(format) + ")";
        }
    }
    return filters;
}

bool same_file(const Path& a, const Path& b) {
    std::error_code error;
    return std::filesystem::equivalent(a, b, error);
}

std::optional<double> ask_voxel_size(QWidget* window, const Graph& graph) {
    const auto outcome = [&](double size) {
        try {
            const Voxel sides = grid_around(graph, Vec3::Constant(size)).size;
            return QString("The volume will have %1 × %2 × %3 voxels.")
                .arg(sides.x())
                .arg(sides.y())
                .arg(sides.z());
        } catch (const Error& error) {
            return qstr(error.what());
        }
    };
    return ask_length(window, {"Export Volume", "Voxel size", graph.unit.empty() ? "" : "mm",
                               grid_around(graph).voxel_size(), true, outcome});
}

/// The files that the file dialog did not ask about.
QStringList other_files_replaced(const Path& file) {
    QStringList sentences;
    if (format_of(file)->kind == Format::Kind::tables) {
        const auto [nodes, edges] = table_files(file);
        for (const Path& half : {nodes, edges}) {
            if (std::error_code error; half != file && std::filesystem::exists(half, error)) {
                sentences << qstr(half.filename().string()) + " will be replaced.";
            }
        }
    }
    return sentences;
}

bool confirm(QWidget* window, const Path& file, const QStringList& costs) {
    QMessageBox box(QMessageBox::Warning, "Ramify",
                    "Write " + qstr(file.filename().string()) + "?\n\n" + costs.join("\n\n"),
                    QMessageBox::Ok | QMessageBox::Cancel, window);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Ok)->setText("&Write");
    return box.exec() == QMessageBox::Ok;
}

} // namespace

std::vector<Path> ask_graphs_to_open(QWidget* window) {
    QStringList all;
    for (const Format& format : formats()) {
        if (format.reads) {
            all << patterns_of(format);
        }
    }
    QFileDialog dialog(window, "Open Graph or Mask");
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    dialog.setNameFilters(QStringList{"Graphs and masks (" + all.join(' ') + ")"}
                          << filters_for(&Format::reads) << "All files (*)");
    dialog.setFileMode(QFileDialog::ExistingFiles);
    std::vector<Path> files;
    for (const QString& file : dialog.exec() == QDialog::Accepted ? dialog.selectedFiles() : QStringList()) {
        files.emplace_back(file.toStdString());
    }
    return files;
}

Path ask_file_to_write(QWidget* window, const Document& document, bool copy) {
    const bool taken = copy && can_save_as(document.source().file);
    return ask_file_to_save(window, copy ? "Export Graph" : "Save Graph",
                            filters_for(copy ? &Format::writes : &Format::lossless).join(";;"),
                            suggested_file(document, taken ? "-copy.graphml" : ".graphml"))
        .toStdString();
}

std::optional<WritingPlan> plan_writing(QWidget* window, const Document& document, const Path& file) {
    const Snapshot graph = document.content().graph;
    const Path source = document.source().file;
    WritingPlan plan{{document.rules()}};
    if (format_to_write(file).is_volume()) {
        if (std::error_code error;
            document.source().mask && format_of(source)->is_volume() && exists(source, error)) {
            plan.options.like = source;
        } else if (const std::optional<double> size = ask_voxel_size(window, *graph)) {
            plan.options.spacing = Vec3::Constant(*size);
        } else {
            return std::nullopt;
        }
    }
    QStringList costs = to_list(losses(file, *graph, plan.options));
    plan.lossy = !costs.empty();
    if (!can_save_as(file) && same_file(file, source)) {
        costs
            << "This is the file that the graph was read from. What Ramify did not read of it will be gone.";
    }
    if (const auto offered = std::ssize(document.content().offered); offered > 0) {
        costs << "The file will lack " + counted(offered, "link") +
                     " that the model offers and you have not accepted.";
    }
    costs << other_files_replaced(file);
    return costs.empty() || confirm(window, file, costs) ? std::optional(plan) : std::nullopt;
}

QString suggested_file(const Document& document, const QString& ending) {
    const Source& source = document.source();
    const Path file = source.file.empty() ? Path(source.name.toStdString()) : source.file;
    return qstr((file.parent_path() / base_name(file)).string()) + ending;
}

} // namespace ramify
