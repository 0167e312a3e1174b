#include "ui/editor/commands.h"
#include "ui/editor/workspace.h"
#include "ui/panels/panels.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/run_views.h"
#include "ui/widgets/timeline.h"
#include "ui/widgets/widgets.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

namespace mazewright {
namespace {

class PlayerBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PlayerBar)

public:
    PlayerBar(Workspace& workspace, const Commands& commands)
        : workspace_(workspace),
          timeline_(new Timeline),
          step_(new QLabel),
          rate_(new QLabel),
          commentary_(new QLabel),
          key_(new KeyView),
          gif_(pushButtonFor(commands.action("export-gif"), tr("GIF or Web Page…"))),
          finish_(pushButtonFor(commands.action("finish"), tr("Finish"))),
          keep_(pushButtonFor(commands.action("keep-step"), tr("Keep This Step"))),
          cancel_(pushButtonFor(commands.action("stop-watching"), {}))
    {
        auto* speed = new QSlider(Qt::Horizontal);
        speed->setAccessibleName(tr("Speed"));
        speed->setRange(0, 100);
        speed->setValue(workspace.preferences()->speed);
        speed->setFixedWidth(120);
        speed->setFocusPolicy(Qt::TabFocus);
        rate_->setFixedWidth(
            fontMetrics().horizontalAdvance(tr("%1 steps/s").arg(QStringLiteral("000,000"))));
        timeline_->setObjectName("timeline");
        step_->setAlignment(Qt::AlignCenter);
        commentary_->setObjectName("commentary");
        commentary_->setTextFormat(Qt::PlainText);
        commentary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        commentary_->setWordWrap(true);
        key_->setObjectName("key");

        auto* transport = new QHBoxLayout;
        transport->setSpacing(2);
        for (const char* id :
             {"to-start", "step-back", "play", "step", "to-end", "to-dead-end", "to-backtrack-end"})
            transport->addWidget(toolButtonFor(commands.action(id)));
        auto* upper = new QHBoxLayout;
        upper->addLayout(transport);
        upper->addWidget(timeline_, 1);
        upper->addWidget(step_);
        upper->addWidget(new QLabel(tr("Speed")));
        upper->addWidget(speed);
        upper->addWidget(rate_);
        auto* lower = new QHBoxLayout;
        lower->addWidget(commentary_, 1);
        for (QPushButton* button : {gif_, keep_, cancel_, finish_})
            lower->addWidget(button);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(8, 4, 8, 2);
        layout->addWidget(key_);
        layout->addLayout(upper);
        layout->addLayout(lower);

        connect(speed, &QSlider::valueChanged, this,
                [&workspace](int value) { workspace.preferences().set(&Choices::speed, value); });
        connect(timeline_, &Timeline::valueChanged, this, [&workspace](int step) {
            if (Watch* watch = workspace.current().watch())
                watch->seek(step);
        });
        connect(&workspace, &Workspace::stateChanged, this, &PlayerBar::followFont);
        connect(&workspace, &Workspace::stateChanged, this, &PlayerBar::refresh);
        connect(&workspace, &Workspace::stepped, this, &PlayerBar::refresh);
    }

protected:
    void changeEvent(QEvent* event) override
    {
        // The key has the colours of the theme.
        if (event->type() == QEvent::PaletteChange)
            refresh();
        QWidget::changeEvent(event);
    }

private:
    void followFont()
    {
        // The tabs have the font that a presentation enlarges. Buttons need not be read from afar.
        QFont large = workspace_.current().font();
        key_->setFont(large);
        if (!workspace_.preferences()->isPresenting)
            large.setPointSizeF(large.pointSizeF() * 1.2);
        commentary_->setFont(large);
        commentary_->setFixedHeight(2 * commentary_->fontMetrics().lineSpacing() + 4);
    }

    void refresh()
    {
        const Watch* watch = workspace_.current().watch();
        if (watch == nullptr)
            return;
        const Player& player = watch->player();
        const qint64 steps = watch->lastStep();
        const QString position = tr("%L1 / %L2");
        timeline_->showRun(player.recording(), watch->step(), steps);
        step_->setText(position.arg(watch->step()).arg(steps));
        step_->setFixedWidth(fontMetrics().horizontalAdvance(position.arg(steps).arg(steps)) + 24);
        const double rate = watch->stepsPerSecond();
        rate_->setText((player.grain() == Grain::Line ? tr("%1 lines/s") : tr("%1 steps/s"))
                           .arg(locale().toString(rate, 'f', rate < 10 ? 1 : 0)));
        commentary_->setText(watch->commentary());

        QList<KeyEntry> key = keyOf(player, themeFor(palette()));
        for (const KeyEntry& entry : watch->rival() != nullptr
                                         ? keyOf(watch->rival()->player, themeFor(palette()))
                                         : QList<KeyEntry>()) {
            if (!key.contains(entry))
                key.append(entry);
        }
        key_->setKey(key);

        const bool isCarving = canKeepRun(workspace_.current());
        const bool isPresenting = workspace_.preferences()->isPresenting;
        finish_->setVisible(isCarving);
        keep_->setVisible(isCarving && !isPresenting);
        gif_->setVisible(!isPresenting);
        cancel_->setText(isCarving ? tr("Cancel") : tr("Close"));
    }

    Workspace& workspace_;
    Timeline* timeline_;
    QLabel* step_;
    QLabel* rate_;
    QLabel* commentary_;
    KeyView* key_;
    QPushButton* gif_;
    QPushButton* finish_;
    QPushButton* keep_;
    QPushButton* cancel_;
};

} // namespace

QWidget* makePlayerBar(Workspace& workspace, const Commands& commands)
{
    return new PlayerBar(workspace, commands);
}

} // namespace mazewright
