#pragma once

#include "core/training/trainer.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLineEdit;

namespace ramify {

struct Setup;

/// Asks what to train on, for how long, and where the model goes.
class TrainForm : public QWidget {
    Q_OBJECT

public:
    TrainForm();

    bool filled_in() const;

    /// All but the model to start from, which is slow to read. `current` has the rules of the window.
    TrainOptions options(const Setup& current) const;
    bool starts_from_current_model() const;

signals:
    void edited();

private:
    QLineEdit* data_;
    QLineEdit* validation_;
    QLineEdit* out_;
    QComboBox* rules_;
    QCheckBox* warm_start_;
    QDoubleSpinBox* minutes_;
};

} // namespace ramify
