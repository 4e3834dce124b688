#include "ui/panels/links_panel.h"

#include "ui/document/link_commands.h"
#include "ui/document/wording.h"
#include "ui/jobs/jobs.h"
#include "ui/text.h"
#include "ui/widgets.h"

#include <QListView>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QToolButton>
#include <QVBoxLayout>

#include <algorithm>

namespace ramify {

class LinksPanel::Rows : public QAbstractListModel {
public:
    Rows(const Document& document, QWidget* panel)
        : QAbstractListModel(panel), document_(document), panel_(panel) {}

    int link_in(int row) const { return order_[row]; }

    void sort_links() {
        beginResetModel();
        order_ = links_from(document_, 0);
        std::ranges::stable_sort(order_, std::greater{},
                                 [&](int link) { return offered()[link].confidence; });
        endResetModel();
    }

    void set_threshold(int least_percent) { threshold_ = least_percent; }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(order_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid() || order_[index.row()] >= std::ssize(offered())) {
            return {};
        }
        const Link& link = offered()[order_[index.row()]];
        switch (role) {
        case Qt::DisplayRole: // Figure spaces are as wide as digits.
            return QString::number(percent(link.confidence)).rightJustified(3, QChar(0x2007)) + "%  " +
                   describe(link);
        case Qt::ToolTipRole:
            return plain_tooltip(describe(link) + ", confidence " +
                                 QString::number(percent(link.confidence)) + "%");
        case Qt::ForegroundRole:
            return panel_->palette().brush(percent(link.confidence) < threshold_ ? QPalette::PlaceholderText
                                                                                 : QPalette::Text);
        case Qt::SizeHintRole:
            return QSize(0, panel_->fontMetrics().height() + 4);
        default:
            return {};
        }
    }

private:
    const std::vector<Link>& offered() const { return document_.content().offered; }

    const Document& document_;
    const QWidget* panel_;
    std::vector<int> order_;
    int threshold_ = 0;
};

LinksPanel::LinksPanel(Document& document, Jobs& jobs, QAction* another)
    : document_(document), jobs_(jobs), rows_(new Rows(document, this)), list_(new QListView),
      threshold_(new QSpinBox) {
    list_->setObjectName("links");
    list_->setAccessibleName("Offered links");
    list_->setModel(rows_);
    list_->setUniformItemSizes(true);
    list_->setSelectionMode(QListView::ExtendedSelection);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setMinimumHeight(2 * fontMetrics().height() + 8);
    threshold_->setObjectName("threshold");
    threshold_->setToolTip("The least confidence that the button beside this accepts");
    threshold_->setRange(0, 100);
    threshold_->setSingleStep(5);
    threshold_->setPrefix("≥ ");
    threshold_->setSuffix("%");
    add_actions();
    lay_out(another);

    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (following_) {
            return;
        }
        const QScopedValueRollback mine(following_, true);
        Selection selection;
        for (const QModelIndex& row : list_->selectionModel()->selectedIndexes()) {
            selection.links.push_back(rows_->link_in(row.row()));
        }
        document_.select(std::move(selection));
        emit chosen();
    });
    connect(threshold_, &QSpinBox::valueChanged, this, [this](int least) {
        rows_->set_threshold(least);
        list_->viewport()->update();
        refresh();
    });
    connect(&document, &Document::changed, this, [this](Change change) {
        if (change.links) {
            rows_->sort_links();
        }
        if (change.links || change.selection) {
            show_selection();
            refresh();
        }
    });
    refresh();
}

void LinksPanel::add_actions() {
    const auto step = [this](int rows) {
        return [this, rows] {
            const bool any = list_->selectionModel()->hasSelection();
            go_to(any ? list_->currentIndex().row() + rows : std::min(rows, 0));
        };
    };
    add_action(this,
               {"accept-many",
                "Accept A&bove the Threshold",
                {{"Ctrl+Shift+Return"}, {"Ctrl+Shift+Enter"}},
                "Add every link of this confidence or more to the graph"},
               [this] { accept(links_from(document_, threshold_->value())); });
    add_action(
        this,
        {"accept-links", "&Accept", {{"Ctrl+Return"}, {"Ctrl+Enter"}}, "Add the selected links to the graph"},
        [this] { decide(true); });
    add_action(this,
               {"reject-links",
                "&Reject",
                {{"Ctrl+Backspace"}},
                "Turn the selected links down; they are not offered again"},
               [this] { decide(false); });
    add_action(this,
               {"reject-all",
                "Reject A&ll",
                {{"Ctrl+Shift+Backspace"}},
                "Turn down every link that is still on offer"},
               [this] { reject_links(document_, links_from(document_, 0)); });
    add_separator(this);
    add_action(this, {"next-link", "&Next Link", {Qt::Key_F7}}, step(1));
    add_action(this, {"previous-link", "&Previous Link", {{"Shift+F7"}}}, step(-1));
    add_separator(this);
    add_action(this,
               {"dismiss-links",
                "&Dismiss the Offers",
                {{"Shift+F5"}},
                "Take the links away without rejecting them"},
               [this] { dismiss_links(document_); });
    add_action(this,
               {"forget-rejections",
                "&Forget Rejections",
                {{"Ctrl+Shift+F"}},
                "Let the rejected links be offered again"},
               [this] { forget_rejections(document_); });
}

void LinksPanel::lay_out(QAction* another) {
    accept_many_ = button_for(findChild<QAction*>("accept-many"));
    make_bold(accept_many_);
    auto* many = new QHBoxLayout;
    many->addWidget(accept_many_, 1);
    many->addWidget(threshold_);
    auto* single = new QHBoxLayout;
    single->setSpacing(4);
    for (QAction* action :
         {findChild<QAction*>("accept-links"), findChild<QAction*>("reject-links"), another}) {
        QToolButton* button = compact_button_for(action);
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        single->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(9, 0, 9, 0);
    layout->setSpacing(4);
    layout->addLayout(many);
    layout->addWidget(list_, 1);
    layout->addLayout(single);
}

void LinksPanel::accept(const std::vector<int>& links) {
    const auto [accepted, refusals] = accept_links(document_, links);
    const QString left = counted(refusals.size(), "link") + " would break a rule and " +
                         (refusals.size() == 1 ? "stays" : "stay") + " on offer.";
    const QString done = "Accepted " + counted(accepted, "link") + ".";
    emit jobs_.reported({refusals.empty() ? done : accepted == 0 ? left : done + " " + left, refusals});
}

void LinksPanel::decide(bool accepted) {
    const std::vector<int> links = document_.selection().links;
    const int row = list_->currentIndex().row();
    const int before = rows_->rowCount();
    accepted ? accept(links) : reject_links(document_, links);
    if (links.size() == 1 && rows_->rowCount() < before && rows_->rowCount() > 0) {
        go_to(row);
    }
}

void LinksPanel::go_to(int row) {
    const QModelIndex index = rows_->index((row + rows_->rowCount()) % rows_->rowCount());
    list_->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
}

void LinksPanel::show_selection() {
    if (following_) {
        return;
    }
    const QScopedValueRollback mine(following_, true);
    std::vector<bool> selected(rows_->rowCount());
    for (const int link : document_.selection().links) {
        selected[link] = true;
    }
    QItemSelection rows;
    for (int row = 0; row < rows_->rowCount(); ++row) {
        if (selected[rows_->link_in(row)]) {
            rows.select(rows_->index(row), rows_->index(row));
        }
    }
    list_->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.empty()) {
        list_->selectionModel()->setCurrentIndex(rows.front().topLeft(), QItemSelectionModel::NoUpdate);
    }
}

void LinksPanel::refresh() {
    const auto enable = [this](std::initializer_list<const char*> names, bool enabled) {
        for (const char* name : names) {
            findChild<QAction*>(name)->setEnabled(enabled);
        }
    };
    const auto sure = std::ssize(links_from(document_, threshold_->value()));
    const auto all = rows_->rowCount();
    enable({"accept-many"}, sure > 0);
    enable({"accept-links", "reject-links"}, !document_.selection().links.empty());
    enable({"reject-all", "next-link", "previous-link", "dismiss-links"}, all > 0);
    enable({"forget-rejections"}, !document_.content().rejected.empty());
    accept_many_->setText(sure == all ? (all == 1 ? "Accept it" : QString("Accept all %1").arg(all))
                                      : QString("Accept %1 of %2").arg(sure).arg(all));
}

} // namespace ramify
