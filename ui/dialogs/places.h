#pragma once

#include "core/io/files.h"

class QString;
class QWidget;

// Where exports go.
namespace ramify {

/// Empty if the user cancels.
Path ask_folder(QWidget* parent, const QString& title, const Path& start = {});

/// Makes a folder in `parent` called `name` or, if that is taken, `name`-2 and so on. What is put into it
/// replaces nothing. Throws Error.
Path make_fresh_folder(const Path& parent, const std::string& name);

/// `number` with zeros in front, so that files sort in order.
std::string padded(std::uint64_t number);

} // namespace ramify
