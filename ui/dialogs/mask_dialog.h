#pragma once

#include "core/mask/mask.h"

#include <QString>

class QWidget;

namespace ramify {

/// Asks which of a mask's values count, and whether they are labels. Empty if the user cancels.
std::optional<MaskOptions> ask_mask_options(QWidget* parent, const QString& name,
                                            const std::vector<PresentValue>& values);

} // namespace ramify
