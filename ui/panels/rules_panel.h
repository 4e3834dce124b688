#pragma once

#include <QWidget>

#include <memory>

namespace ramify {

class Deferred;
class Document;
struct RuleSet;

/// Edits Omega, the labels and the structure, and loads, saves and resets them. actions() is the Rules menu.
class RulesPanel : public QWidget {
public:
    explicit RulesPanel(Document& document);
    ~RulesPanel() override;

private:
    QLayout* make_top_row();
    void use(const QString& text, const RuleSet& rules);
    void load();

    Document& document_;
    std::unique_ptr<Deferred> counting_;
};

} // namespace ramify
