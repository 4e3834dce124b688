#pragma once

#include "core/io/columns.h"

#include <vtkAbstractArray.h>
#include <vtkSmartPointer.h>

#include <span>

namespace ramify {

/// The values in the given rows. Those of several components are joined by spaces.
Column from_array(vtkAbstractArray& array, std::span<const vtkIdType> rows);

/// Whole numbers if all are there, doubles with NaN for the missing if they are numbers, and otherwise text.
vtkSmartPointer<vtkAbstractArray> to_array(const Column& column);

} // namespace ramify
