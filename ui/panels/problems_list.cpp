#include "ui/panels/problems_list.h"

#include "core/graph/measures.h"
#include "ui/document/document.h"
#include "ui/document/wording.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QAbstractListModel>
#include <QPainter>

namespace ramify {
namespace {

class ProblemsModel : public QAbstractListModel {
public:
    ProblemsModel(Document& document, QObject* parent) : QAbstractListModel(parent), document_(document) {
        connect(&document, &Document::changed, this, [this](Change change) {
            if (change.content()) {
                beginResetModel();
                rows_ = std::min(problems(), first_rows);
                endResetModel();
            }
        });
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : rows_; }
    bool canFetchMore(const QModelIndex& parent) const override {
        return !parent.isValid() && rows_ < problems();
    }

    void fetchMore(const QModelIndex& parent) override {
        if (canFetchMore(parent)) {
            const int rows = std::min(problems(), 2 * rows_ + first_rows);
            beginInsertRows({}, rows_, rows - 1);
            rows_ = rows;
            endInsertRows();
        }
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid() || index.row() >= problems()) {
            return {};
        }
        const Violation& violation = document_.violations()[index.row()];
        switch (role) {
        case Qt::DisplayRole:
            return qstr(describe(document_.graph(), violation)) + size_note(violation);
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
    static constexpr int first_rows = 500;

    /// Tells a lobe from a speck.
    QString size_note(const Violation& violation) const {
        const Graph& graph = document_.graph();
        return survives_deletion(violation.rule) || violation.edges.empty()
                   ? QString()
                   : " (" + distance(graph, length_of(graph, violation.edges)) + ")";
    }

    int problems() const { return static_cast<int>(document_.violations().size()); }

    const Document& document_;
    int rows_ = std::min(problems(), first_rows);
    QIcon clash_ = themed_icon("clash", alarm_color);
    QIcon fragment_ = themed_icon("warning", caution_color);
};

} // namespace

ProblemsList::ProblemsList(Document& document) {
    setObjectName("problems");
    setAccessibleName("Problems");
    setModel(new ProblemsModel(document, this));
    setUniformItemSizes(true);
    setWordWrap(true);
    setIconSize({16, 16});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    setSpacing(1);
    setMinimumHeight(2 * fontMetrics().height() + 6);
}

void ProblemsList::go_to(int row) {
    while (row >= model()->rowCount() && model()->canFetchMore({})) {
        model()->fetchMore({});
    }
    setCurrentIndex(model()->index(row, 0));
}

void ProblemsList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (model()->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect(), Qt::AlignCenter, "No problems");
    }
}

} // namespace ramify
