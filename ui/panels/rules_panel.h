#pragma once

#include <QWidget>

namespace ramify {

class Document;

/// Edits Omega, and loads, saves and resets the rules. actions() is the Rules menu.
class RulesPanel : public QWidget {
public:
    explicit RulesPanel(Document& document);

    /// Asks for a file and writes the rules to it. Returns whether they were written.
    bool save();

private:
    void load();

    Document& document_;
};

} // namespace ramify
