#pragma once

#include "core/sampling/sampler.h"

#include <QWidget>

class QCheckBox;
class QMenu;
class QPushButton;
class QSpinBox;

namespace ramify {

class Document;

/// The settings of the model's runs. Those that few people need are folded away.
class GenerateForm : public QWidget {
public:
    explicit GenerateForm(Document& document);

    GenerateOptions options() const;
    CompleteOptions complete_options() const;

    /// Goes on to the next seed, unless the user holds this one. `always` overrides that.
    void advance_seed(bool always = false);

private:
    QWidget* make_more();
    void fill_variant_menu(QMenu& menu, std::vector<std::string>& chosen, std::vector<std::string>& opposite);
    void refresh_variant();

    const Document& document_;
    QSpinBox* nodes_;
    QSpinBox* seed_;
    QCheckBox* hold_seed_;
    QPushButton* variant_button_;
    QSpinBox* resamples_;
    QSpinBox* point_steps_;
    QSpinBox* edge_steps_;
    Variant variant_;
};

} // namespace ramify
