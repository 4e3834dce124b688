#pragma once

#include <QWidget>

class QComboBox;
class QProgressBar;

namespace ramify {

class Document;
class GenerateForm;
class Jobs;
class TrainDialog;

/// Chooses the model, starts and cancels its runs, and shows their progress. actions() is the Model menu.
class ModelPanel : public QWidget {
public:
    ModelPanel(Document& document, Jobs& jobs);

    GenerateForm& form() { return *form_; }

private:
    void add_mending_actions();
    void add_generating_actions();
    void lay_out();
    void refresh_actions();
    void refresh_model();
    void choose_file();
    void show_training();
    QAction* action(const QString& name) const;

    Document& document_;
    Jobs& jobs_;
    QComboBox* models_;
    GenerateForm* form_;
    QProgressBar* progress_;
    TrainDialog* training_ = nullptr;
};

} // namespace ramify
