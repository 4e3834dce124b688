#pragma once

#include <QWidget>

#include <vector>

class QGridLayout;
class QLabel;

namespace ramify {

/// Names and their values, under a title.
struct Facts {
    QString title;
    std::vector<std::pair<QString, QString>> rows;

    void add(const QString& name, const QString& value) { rows.emplace_back(name, value); }
};

/// Shows facts as plain text that can be copied; it hides while they have no title. The label with the value
/// of NAME is called TABLE-NAME.
class FactTable : public QWidget {
public:
    explicit FactTable(const QString& name);

    void show_facts(const Facts& facts);

private:
    QLabel* cell(int row, int column);

    QGridLayout* grid_;
    QLabel* title_;
};

} // namespace ramify
