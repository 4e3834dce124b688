#include "ui/panels/comparison_strip.h"

#include "ui/document/document.h"
#include "ui/jobs/teaching.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace ramify {
namespace {

/// A button of several lines, of which the first is bold.
class SamplerCard : public QAbstractButton {
public:
    explicit SamplerCard(int number) {
        setObjectName("sampler-" + QString::number(number) + "-button");
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return {0, 4 * fontMetrics().height() + 10}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool lit = isChecked() || underMouse() || hasFocus();
        painter.setPen(QPen(lit ? palette().highlight() : palette().mid(), isChecked() ? 2.5 : 1));
        painter.setBrush(palette().base());
        painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 5, 5);
        QRect line(9, 5, width() - 14, fontMetrics().height());
        for (const QString& words : text().split('\n')) {
            QFont face = font();
            face.setBold(line.top() == 5);
            painter.setFont(face);
            painter.setPen(palette().color(QPalette::Text));
            painter.drawText(line, Qt::AlignVCenter,
                             painter.fontMetrics().elidedText(words, Qt::ElideRight, line.width()));
            line.translate(0, line.height());
        }
    }
};

QString text_of(const Contender& contender) {
    const QString faults =
        contender.violations == 0
            ? "valid"
            : counted(contender.violations, "problem") +
                  (contender.clashes > 0 ? QString(", %1 with Omega").arg(contender.clashes) : "");
    return QString("%1\n%2 of %3 rejected\n%4 relabelled\n%5")
        .arg(contender.name)
        .arg(contender.tally.rejected)
        .arg(contender.tally.proposed)
        .arg(contender.tally.relabelled)
        .arg(faults);
}

} // namespace

ComparisonStrip::ComparisonStrip(Jobs& jobs) : cards_(new QButtonGroup(this)) {
    setObjectName("comparison");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->setSpacing(4);
    for (int number = 0; number < 4; ++number) {
        auto* card = new SamplerCard(number);
        cards_->addButton(card, number);
        layout->addWidget(card, 1);
    }
    auto* close = new QToolButton;
    close->setObjectName("close-comparison-button");
    close->setIcon(themed_icon("reject"));
    close->setToolTip("Close the comparison");
    close->setAutoRaise(true);
    layout->addWidget(close, 0, Qt::AlignTop);

    connect(close, &QToolButton::clicked, this, [this] { present({}); });
    connect(cards_, &QButtonGroup::idClicked, this,
            [this, &jobs](int number) { start_replay(jobs, comparison_, number); });
    connect(&jobs.document(), &Document::changed, this, [this](Change change) {
        if (change.setup) {
            present({});
        }
    });
    hide();
}

void ComparisonStrip::present(std::shared_ptr<const Contest> comparison) {
    comparison_ = std::move(comparison);
    setVisible(comparison_ != nullptr);
    cards_->setExclusive(false); // Or one would have to stay checked.
    for (int number = 0; comparison_ && number < std::ssize(comparison_->contenders); ++number) {
        QAbstractButton* card = cards_->button(number);
        card->setChecked(false);
        card->setText(text_of(comparison_->contenders[number]));
        card->setToolTip(comparison_->contenders[number].explanation);
    }
    cards_->setExclusive(true);
}

} // namespace ramify
