#pragma once

class QWidget;

namespace ramify {

class Document;

/// The switches for the rules besides Omega. They follow the document, and each change is one undo step.
QWidget* make_structure_page(Document& document);

} // namespace ramify
