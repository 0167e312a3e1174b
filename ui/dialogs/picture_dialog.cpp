#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/document/jobs.h"
#include "ui/widgets/design_preview.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace mazewright {
namespace {

class PictureDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(PictureDialog)

public:
    PictureDialog(QWidget* parent, Jobs& jobs, std::shared_ptr<const Design> design, bool withSolution)
        : FormDialog(parent, tr("Export Picture"), tr("Export…")),
          jobs_(jobs),
          design_(std::move(design)),
          type_(new QComboBox),
          answer_(new QComboBox),
          markers_(new QCheckBox(tr("Show start, &goals, portals and items"))),
          preview_(new DesignPreview)
    {
        type_->setObjectName("format");
        type_->addItem(tr("PNG image"), QStringLiteral("png"));
        type_->addItem(tr("SVG drawing, for a plotter or cutter"), QStringLiteral("svg"));
        type_->addItem(tr("PDF document"), QStringLiteral("pdf"));
        answer_->setObjectName("answer");
        answer_->addItems({tr("Hidden"), tr("Shown")});
        answer_->setCurrentIndex(withSolution ? 1 : 0);
        settings_.beginGroup("pictureExport");
        markers_->setChecked(settings_.value("markers", true).toBool());
        for (const auto& [key, colour] : colourKeys())
            *colour = settings_.value(key, *colour).value<QColor>();
        form().addRow(tr("&Type"), type_);
        form().addRow(tr("&Solution"), answer_);
        roomSize_ = addNumber(tr("&Room size"), settings_.value("roomSize", usualRoomSize()).toInt(), 1, 1000,
                              tr(" pixels"));
        weight_ = addNumber(tr("&Wall weight"),
                            settings_.value("wallWeight", qRound(defaultWallWeight * 100)).toInt(), 1, 60,
                            tr("% of a room"));
        auto* colours = new QHBoxLayout;
        colours->addWidget(colourButton(tr("Walls"), colours_.wall, [this] { refresh(); }));
        colours->addWidget(colourButton(tr("Floor"), colours_.floor, [this] { refresh(); }));
        colours->addWidget(colourButton(tr("Solution"), colours_.solution, [this] { refresh(); }));
        form().addRow(tr("Colours"), colours);
        form().addRow(QString(), markers_);
        addPreview(preview_);

        type_->setCurrentIndex(std::max(0, type_->findData(settings_.value("type"))));
        followType();
        // A solution that is on the screen is in the picture too.
        if (const int answer = settings_.value("answer", -1).toInt();
            answer >= 0 && answer < answer_->count() && !withSolution)
            answer_->setCurrentIndex(answer);
        connect(type_, &QComboBox::currentIndexChanged, this, &PictureDialog::followType);
        connect(answer_, &QComboBox::currentIndexChanged, this, &PictureDialog::refresh);
        connect(roomSize_, &QSpinBox::valueChanged, this, &PictureDialog::refresh);
        connect(weight_, &QSpinBox::valueChanged, this, &PictureDialog::refresh);
        connect(markers_, &QCheckBox::toggled, this, &PictureDialog::refresh);
        refresh();
    }

    [[nodiscard]] PictureExport choice() const
    {
        RenderOptions options = colours_;
        options.roomSize = roomSize_->isEnabled() ? std::optional(roomSize_->value()) : std::nullopt;
        options.wallWeight = weight_->value() / 100.0;
        options.answer = static_cast<Answer>(answer_->currentIndex());
        options.markers = markers_->isChecked();
        return {type_->currentData().toString(), options};
    }

    void remember()
    {
        settings_.setValue("type", type_->currentData());
        settings_.setValue("answer", answer_->currentIndex());
        settings_.setValue("wallWeight", weight_->value());
        settings_.setValue("markers", markers_->isChecked());
        // Unless the user has overruled it, the size goes on following the maze.
        if (roomSize_->value() == usualRoomSize())
            settings_.remove("roomSize");
        else
            settings_.setValue("roomSize", roomSize_->value());
        for (const auto& [key, colour] : colourKeys())
            settings_.setValue(key, *colour);
    }

private:
    [[nodiscard]] int usualRoomSize() const { return roomSizeFor(tilingOf(*design_), {}); }

    std::array<std::pair<const char*, QColor*>, 3> colourKeys()
    {
        return {{{"wall", &colours_.wall}, {"floor", &colours_.floor}, {"solution", &colours_.solution}}};
    }

    void followType()
    {
        const bool hasPages = choice().suffix == u"pdf";
        constexpr auto secondPage = static_cast<int>(Answer::OnSecondPage);
        roomSize_->setEnabled(!hasPages);
        answer_->removeItem(secondPage);
        if (hasPages) {
            answer_->addItem(tr("On a second page"));
            answer_->setCurrentIndex(secondPage);
        }
        refresh();
    }

    void refresh()
    {
        PictureExport wanted = choice();
        const Tiling& tiling = tilingOf(*design_);
        try {
            const QSize size = pictureSizeFor(tiling, roomSizeFor(tiling, wanted.options));
            if (wanted.suffix != u"png")
                checkVectorSize(*design_);
            setRemark(roomSize_->isEnabled()
                          ? tr("%L1 pixels wide and %L2 high.").arg(size.width()).arg(size.height())
                          : tr("As large as fits the page."));
        } catch (const Error& error) {
            setRefusal(describe(error));
        }

        constexpr int previewPixels = 1000;
        const QSize inRooms = pictureSizeFor(tiling, 1);
        wanted.options.roomSize = std::max(1, previewPixels / std::max(inRooms.width(), inRooms.height()));
        if (drawing_)
            drawing_->cancelled = true;
        drawing_ = jobs_.start(
            {.owner = this},
            [design = design_, options = wanted.options](Progress progress) {
                const QImage image = renderImage(*design, options, progress);
                return image.width() > 2 * previewPixels
                           ? image.scaledToWidth(previewPixels, Qt::SmoothTransformation)
                           : image;
            },
            [this](QImage image) { preview_->setContent(std::move(image)); });
    }

    Jobs& jobs_;
    std::shared_ptr<const Design> design_;
    QSettings settings_;
    RenderOptions colours_;
    QComboBox* type_;
    QComboBox* answer_;
    QSpinBox* roomSize_ = nullptr;
    QSpinBox* weight_ = nullptr;
    QCheckBox* markers_;
    DesignPreview* preview_;
    Jobs::Handle drawing_;
};

} // namespace

std::optional<PictureExport> askForPicture(QWidget* parent, Jobs& jobs, std::shared_ptr<const Design> design,
                                           bool withSolution)
{
    PictureDialog dialog(parent, jobs, std::move(design), withSolution);
    if (!dialog.isAcceptedByUser())
        return std::nullopt;
    dialog.remember();
    return dialog.choice();
}

} // namespace mazewright
