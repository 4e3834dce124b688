#include "core/graph/error.h"
#include "core/io/limits.h"
#include "core/io/text.h"
#include "core/io/vtk/arrays.h"
#include "core/io/vtk_file.h"

#include <vtkCellArray.h>
#include <vtkCellData.h>
#include <vtkDataSetReader.h>
#include <vtkOutputWindow.h>
#include <vtkPointData.h>
#include <vtkPolyData.h>
#include <vtkPolyDataWriter.h>
#include <vtkSMPTools.h>
#include <vtkXMLPolyDataReader.h>
#include <vtkXMLPolyDataWriter.h>

#include <algorithm>
#include <numeric>
#include <sstream>

// Each call has a process to itself, so VTK's global settings are ours to change.
namespace ramify {
namespace {

/// Keeps VTK's first complaint. It only warns of a binary file that is cut off, so warnings count too.
class Complaints : public vtkOutputWindow {
public:
    static const Complaints& listen() {
        vtkSMPTools::SetBackend("Sequential");
        auto* complaints = new Complaints;
        SetInstance(complaints);
        return *complaints;
    }

    void DisplayText(const char* text) override {
        // "ERROR: In FILE, line N\nCLASS (ADDRESS): CAUSE"
        std::string_view cause = text;
        take_line(cause);
        cause = take_line(cause);
        if (const std::size_t colon = cause.find("): "); colon != std::string_view::npos) {
            cause.remove_prefix(colon + 3);
        }
        cause = trimmed(
            cause.substr(0, std::min({cause.find("for file"), find_bad_utf8(cause), std::size_t{200}})));
        if (!first_ && !cause.starts_with("Reading file version")) {
            first_ = cause;
            std::erase_if(*first_, [](unsigned char c) { return c < ' '; });
        }
    }

    void throw_if_any(const std::string& summary) const {
        if (first_) {
            throw Error(summary + " (" + *first_ + ")");
        }
    }

private:
    std::optional<std::string> first_;
};

constexpr const char* damaged = "the file is damaged or cut off";

std::vector<Column> columns_in(vtkFieldData& data, std::span<const vtkIdType> rows, vtkIdType expected) {
    std::vector<Column> columns;
    for (int a = 0; a < data.GetNumberOfArrays(); ++a) {
        vtkAbstractArray* array = data.GetAbstractArray(a);
        if (array->GetName() == nullptr || (expected < 0 && array->GetNumberOfTuples() != 1)) {
            continue;
        }
        if (expected >= 0 && array->GetNumberOfTuples() != expected) {
            throw Error(std::string(damaged) + " (its array " + quote(array->GetName()) +
                        " has the wrong length)");
        }
        columns.push_back(from_array(*array, rows));
    }
    return columns;
}

Polylines lines_in(vtkPointSet& data) {
    limits::require(data.GetNumberOfPoints(), limits::nodes, "points", "cannot read it");
    Polylines lines;
    lines.points.resize(data.GetNumberOfPoints());
    for (vtkIdType point = 0; point < data.GetNumberOfPoints(); ++point) {
        data.GetPoint(point, lines.points[point].data());
    }
    std::vector<vtkIdType> rows;
    const vtkNew<vtkIdList> ids;
    for (vtkIdType cell = 0; cell < data.GetNumberOfCells(); ++cell) {
        data.GetCellPoints(cell, ids);
        if (const int type = data.GetCellType(cell); type == VTK_LINE || type == VTK_POLY_LINE) {
            lines.path.insert(lines.path.end(), ids->begin(), ids->end());
            lines.lengths.push_back(ids->GetNumberOfIds());
            rows.push_back(cell);
        } else if (type == VTK_VERTEX || type == VTK_POLY_VERTEX) {
            lines.marked.insert(lines.marked.end(), ids->begin(), ids->end());
        } else if (type != VTK_EMPTY_CELL) {
            ++lines.other_cells;
        }
    }
    lines.line_data = columns_in(*data.GetCellData(), rows, data.GetNumberOfCells());
    rows.resize(lines.points.size());
    std::iota(rows.begin(), rows.end(), 0);
    lines.point_data = columns_in(*data.GetPointData(), rows, data.GetNumberOfPoints());
    lines.file_data = columns_in(*data.GetFieldData(), std::array<vtkIdType, 1>{}, -1);
    return lines;
}

Polylines read_xml(const std::string& bytes, const Complaints& complaints) {
    if (bytes.find("<VTKFile") == std::string::npos) {
        throw Error("this is not a VTP file: it has no <VTKFile> element");
    }
    const vtkNew<vtkXMLPolyDataReader> reader;
    reader->ReadFromInputStringOn();
    reader->SetInputString(bytes);
    reader->Update();
    complaints.throw_if_any(damaged);
    return lines_in(*reader->GetOutput());
}

/// Before version 5 each line starts with its own length, which VTK follows even out of the data.
void check_line_lengths(const std::string& bytes, vtkPolyData& data) {
    const std::size_t at = bytes.find("\nLINES ");
    vtkIdType lines = 0;
    vtkIdType numbers = 0;
    if (at != std::string::npos && std::istringstream(bytes.substr(at + 7, 40)) >> lines >> numbers &&
        (lines != data.GetNumberOfLines() ||
         numbers != lines + data.GetLines()->GetNumberOfConnectivityIds())) {
        throw Error(std::string(damaged) + " (its lines do not add up to their count)");
    }
}

Polylines read_legacy(const std::string& bytes, const Complaints& complaints) {
    if (!bytes.starts_with("# vtk")) {
        throw Error("this is not a legacy VTK file: it does not start with '# vtk DataFile'");
    }
    const vtkNew<vtkDataSetReader> reader;
    reader->ReadFromInputStringOn();
    reader->SetBinaryInputString(bytes.data(), static_cast<int>(bytes.size()));
    reader->ReadAllScalarsOn();
    reader->ReadAllVectorsOn();
    reader->ReadAllFieldsOn();
    reader->Update();
    complaints.throw_if_any(damaged);
    vtkPointSet* data = vtkPointSet::SafeDownCast(reader->GetOutputDataObject(0));
    if (data == nullptr) {
        throw Error("the file holds an image or a grid, and no lines; save a mask as NIfTI or NRRD");
    }
    if (vtkPolyData* poly = reader->GetPolyDataOutput();
        poly != nullptr && reader->GetFileMajorVersion() < 5) {
        check_line_lengths(bytes, *poly);
    }
    Polylines lines = lines_in(*data);
    // Slicer names the space in the title, which is the second line.
    std::string_view rest = bytes;
    take_line(rest);
    const std::string_view title = take_line(rest);
    if (const std::size_t at = title.find("SPACE=");
        at != std::string_view::npos && std::ranges::count(lines.file_data, "SPACE", &Column::name) == 0) {
        lines.file_data.push_back({"SPACE", "string", {std::string(title.substr(at + 6, 3))}});
    }
    return lines;
}

Polylines read(const std::string& bytes, VtkDialect dialect) {
    const Complaints& complaints = Complaints::listen();
    Polylines lines =
        dialect == VtkDialect::xml ? read_xml(bytes, complaints) : read_legacy(bytes, complaints);
    complaints.throw_if_any(damaged);
    return lines;
}

void add_arrays(vtkFieldData& data, const std::vector<Column>& columns, VtkDialect dialect) {
    for (const Column& column : columns) {
        const vtkSmartPointer<vtkAbstractArray> array = to_array(column);
        if (dialect == VtkDialect::xml) {
            std::string name; // VTK writes names into the XML as they are.
            append_xml(name, column.name);
            array->SetName(name.c_str());
        }
        data.AddArray(array);
    }
}

vtkSmartPointer<vtkPolyData> poly_data_of(const Polylines& lines, VtkDialect dialect) {
    const vtkNew<vtkPoints> points;
    points->SetDataTypeToDouble();
    for (const std::array<double, 3>& point : lines.points) {
        points->InsertNextPoint(point.data());
    }
    const vtkNew<vtkCellArray> cells;
    auto next = lines.path.begin();
    for (const std::int64_t length : lines.lengths) {
        cells->InsertNextCell(static_cast<int>(length));
        std::for_each_n(next, length, [&](vtkIdType point) { cells->InsertCellPoint(point); });
        next += length;
    }
    auto data = vtkSmartPointer<vtkPolyData>::New();
    data->SetPoints(points);
    data->SetLines(cells);
    add_arrays(*data->GetPointData(), lines.point_data, dialect);
    add_arrays(*data->GetCellData(), lines.line_data, dialect);
    add_arrays(*data->GetFieldData(), lines.file_data, dialect);
    return data;
}

std::string write(const Polylines& lines, VtkDialect dialect) {
    const Complaints& complaints = Complaints::listen();
    const vtkSmartPointer<vtkPolyData> data = poly_data_of(lines, dialect);
    const auto run = [&](const auto& writer) {
        writer->SetInputData(data);
        writer->WriteToOutputStringOn();
        writer->Write();
        complaints.throw_if_any("VTK cannot write this graph");
    };
    if (dialect == VtkDialect::xml) {
        const vtkNew<vtkXMLPolyDataWriter> writer;
        writer->SetDataModeToBinary(); // Appended data would not be XML.
        run(writer);
        return writer->GetOutputString();
    }
    const vtkNew<vtkPolyDataWriter> writer;
    const auto space = std::ranges::find(lines.file_data, "SPACE", &Column::name);
    const bool known =
        space != lines.file_data.end() && (space->texts[0] == "LPS" || space->texts[0] == "RAS");
    writer->SetHeader(known ? ("Ramify graph. SPACE=" + space->texts[0]).c_str() : "Ramify graph");
    writer->SetFileVersion(vtkDataWriter::VTK_LEGACY_READER_VERSION_4_2);
    writer->SetFileTypeToBinary(); // As text, VTK would round the numbers.
    run(writer);
    return writer->GetOutputStdString();
}

} // namespace
} // namespace ramify

extern "C"
    [[gnu::visibility("default")]] const ramify::VtkModule ramify_vtk_module{ramify::read, ramify::write};
