#include "core/io/vtk/arrays.h"

#include "core/io/text.h"

#include <vtkDoubleArray.h>
#include <vtkIntArray.h>
#include <vtkStringArray.h>

#include <algorithm>
#include <cmath>

namespace ramify {
namespace {

template <class Array>
vtkSmartPointer<vtkAbstractArray> filled(const Column& column, const auto& value_of) {
    const auto array = vtkSmartPointer<Array>::New();
    array->SetName(column.name.c_str());
    array->Allocate(std::ssize(column.texts));
    for (const std::string& text : column.texts) {
        array->InsertNextValue(value_of(text));
    }
    return array;
}

} // namespace

Column from_array(vtkAbstractArray& array, std::span<const vtkIdType> rows) {
    vtkDataArray* numbers = vtkDataArray::SafeDownCast(&array);
    const int components = array.GetNumberOfComponents();
    const bool real = array.GetDataType() == VTK_FLOAT || array.GetDataType() == VTK_DOUBLE;
    Column column{array.GetName(), numbers == nullptr || components != 1 ? "string"
                                   : real                                ? "double"
                                                                         : "long"};
    column.texts.reserve(rows.size());
    for (const vtkIdType row : rows) {
        std::string& text = column.texts.emplace_back();
        for (int c = 0; c < components; ++c) {
            text += c == 0 ? "" : " ";
            if (numbers == nullptr) {
                text += array.GetVariantValue(row * components + c).ToString();
            } else if (const double value = numbers->GetComponent(row, c);
                       components > 1 || !std::isnan(value)) {
                append_number(text, value);
            }
        }
    }
    return column;
}

vtkSmartPointer<vtkAbstractArray> to_array(const Column& column) {
    const auto all = [&](const auto& holds) { return std::ranges::all_of(column.texts, holds); };
    const bool whole = column.type == "int" || column.type == "long";
    if (whole && all([](const std::string& text) {
            return std::abs(to_whole_number(trimmed(text)).value_or(VTK_LONG_MAX)) <= VTK_INT_MAX;
        })) {
        return filled<vtkIntArray>(column,
                                   [](const std::string& text) { return *to_whole_number(trimmed(text)); });
    }
    // A whole number too long for a double stays text, and so keeps its digits.
    if (is_number_type(column.type) && all([&](const std::string& text) {
            return is_missing(text) || (whole ? to_whole_number(trimmed(text)).has_value()
                                              : to_number(trimmed(text)).has_value());
        })) {
        return filled<vtkDoubleArray>(
            column, [](const std::string& text) { return to_number(trimmed(text)).value_or(NAN); });
    }
    return filled<vtkStringArray>(column, [](const std::string& text) { return text; });
}

} // namespace ramify
