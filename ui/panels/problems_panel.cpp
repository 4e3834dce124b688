#include "ui/panels/problems_panel.h"

#include "ui/document/document.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QAbstractListModel>
#include <QPainter>

namespace ramify {
namespace {

/// Words only the rows that are on screen, so that thousands of problems cost nothing.
class ProblemsModel : public QAbstractListModel {
public:
    ProblemsModel(Document& document, QObject* parent) : QAbstractListModel(parent), document_(document) {
        connect(&document, &Document::changed, this, [this](Change change) {
            if (change.content()) {
                beginResetModel();
                endResetModel();
            }
        });
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(document_.violations().size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid() || index.row() >= rowCount()) {
            return {};
        }
        const Violation& violation = document_.violations()[index.row()];
        switch (role) {
        case Qt::DisplayRole:
            return qstr(describe(document_.graph(), violation));
        case Qt::ToolTipRole:
            return plain_tooltip(index.data().toString());
        case Qt::SizeHintRole:
            return QSize(0, 2 * QFontMetrics(QFont()).height() + 4);
        case Qt::DecorationRole:
            return survives_deletion(violation.rule) ? clash_ : fragment_;
        default:
            return {};
        }
    }

private:
    const Document& document_;
    QIcon clash_ = themed_icon("clash", alarm_color);
    QIcon fragment_ = themed_icon("warning", caution_color);
};

} // namespace

ProblemsPanel::ProblemsPanel(Document& document) : document_(document) {
    setObjectName("problems");
    setAccessibleName("Problems");
    setModel(new ProblemsModel(document, this));
    setUniformItemSizes(true);
    setWordWrap(true);
    setIconSize({16, 16});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    setSpacing(1);
    connect(this, &QListView::clicked, this, &ProblemsPanel::choose);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) { choose(rows.indexes().value(0)); });
}

void ProblemsPanel::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (document_.violations().empty()) {
        QPainter painter(viewport());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect(), Qt::AlignCenter, "No problems");
    }
}

void ProblemsPanel::choose(const QModelIndex& index) {
    if (!index.isValid()) {
        return;
    }
    // With its node selected too, Delete would take along edges that have no part in the problem.
    const Violation& violation = document_.violations()[index.row()];
    document_.select(violation.edges.empty() ? Selection{.nodes = {violation.node}}
                                             : Selection{.edges = violation.edges});
    emit chosen();
}

} // namespace ramify
