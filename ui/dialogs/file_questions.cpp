#include "ui/dialogs/file_questions.h"

#include "core/graph/error.h"
#include "core/io/rule_file.h"
#include "core/mask/draw.h"
#include "ui/dialogs/length_dialog.h"
#include "ui/document/document.h"
#include "ui/document/wording.h"
#include "ui/text.h"
#include "ui/widgets.h"

#include <QFileDialog>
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
    PlainBox box(QMessageBox::Warning,
                 "Write " + qstr(file.filename().string()) + "?\n\n" + costs.join("\n\n"),
                 QMessageBox::Ok | QMessageBox::Cancel, window);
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

Path ask_file_to_write(QWidget* window, const Source& source, bool copy) {
    const bool taken = copy && can_save_as(source.file);
    return ask_file_to_save(window, copy ? "Export Graph" : "Save Graph",
                            filters_for(copy ? &Format::writes : &Format::lossless).join(";;"),
                            suggested_file(source, taken ? "-copy.graphml" : ".graphml"))
        .toStdString();
}

std::optional<WritingPlan> plan_writing(QWidget* window, const Content& content, const Path& file) {
    const Graph& graph = *content.graph;
    const Source& source = *content.source;
    WritingPlan plan{{content.setup.rules}};
    if (format_to_write(file).is_volume()) {
        if (std::error_code error; exists(source.volume, error)) {
            plan.options.like = source.volume;
        } else if (const std::optional<double> size = ask_voxel_size(window, graph)) {
            plan.options.spacing = Vec3::Constant(*size);
        } else {
            return std::nullopt;
        }
    }
    QStringList costs = to_list(losses(file, graph, plan.options));
    plan.lossy = !costs.empty();
    if (!can_save_as(file) && (same_graph_file(file, source.file) || same_graph_file(file, source.volume))) {
        costs
            << "This is the file that the graph was read from. What Ramify did not read of it will be gone.";
    }
    if (const auto offered = std::ssize(content.offered); offered > 0) {
        costs << "The file will lack " + counted(offered, "link") +
                     " that the model offers and you have not accepted.";
    }
    costs << other_files_replaced(file);
    return costs.empty() || confirm(window, file, costs) ? std::optional(plan) : std::nullopt;
}

bool ask_and_save_rules(QWidget* window, Document& document, RuleSet rules) {
    const QString file = ask_file_to_save(window, "Save Rules", rule_files, "rules.json");
    return !file.isEmpty() && attempt(window, "The rules were not saved.", [&] {
        save_rules(file.toStdString(), rules);
        document.remember_stored(std::move(rules));
    });
}

} // namespace ramify
