#pragma once

#include <QWidget>

class QCheckBox;
class QComboBox;
class QProgressBar;
class QSpinBox;

namespace ramify {

class Document;
class Jobs;

/// Chooses the model, starts and cancels its runs, and shows their progress. actions() is the Model menu.
class ModelPanel : public QWidget {
public:
    ModelPanel(Document& document, Jobs& jobs);

private:
    void add_actions();
    void lay_out();
    void refresh();
    void generate();
    void choose_file();

    Document& document_;
    Jobs& jobs_;
    QComboBox* models_;
    QSpinBox* seed_;
    QCheckBox* advance_seed_;
    QSpinBox* nodes_;
    QProgressBar* progress_;
    QAction* generate_ = nullptr;
    QAction* complete_ = nullptr;
    QAction* cancel_ = nullptr;
};

} // namespace ramify
