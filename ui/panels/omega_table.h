#pragma once

#include <QTableView>

namespace ramify {

class OmegaModel;

/// Shows Omega in square cells that fill the room there is, each with how often its pair meets.
/// A click, Space or Enter toggles a cell.
class OmegaTable : public QTableView {
public:
    explicit OmegaTable(OmegaModel* model);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    void fit_cells();

    OmegaModel* model_;
};

} // namespace ramify
