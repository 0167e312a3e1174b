#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/document/jobs.h"
#include "ui/output/line_warnings.h"
#include "ui/system/qt_text.h"
#include "ui/widgets/design_preview.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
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
          rounded_(new QCheckBox(tr("R&ounded walls"))),
          outlines_(new QCheckBox(tr("Only the walls' o&utlines, for a cutter"))),
          width_(new QDoubleSpinBox),
          preview_(new DesignPreview)
    {
        type_->setObjectName("format");
        type_->addItem(tr("PNG image"), QStringLiteral("png"));
        type_->addItem(tr("SVG drawing, for a plotter or cutter"), QStringLiteral("svg"));

        answer_->setObjectName("answer");
        answer_->addItems({tr("Hidden"), tr("Shown")});
        answer_->setCurrentIndex(withSolution ? 1 : 0);
        settings_.beginGroup("pictureExport");
        markers_->setChecked(settings_.value("markers", true).toBool());
        rounded_->setChecked(settings_.value("rounded").toBool());
        outlines_->setChecked(settings_.value("outlines").toBool());
        for (const auto& [key, colour] : colourKeys())
            *colour = settings_.value(key, *colour).value<QColor>();
        form().addRow(tr("&Type"), type_);
        form().addRow(tr("&Solution"), answer_);
        roomSize_ = addNumber(tr("&Room size"), settings_.value("roomSize", usualRoomSize()).toInt(), 1, 1000,
                              tr(" pixels"));
        resolution_ =
            addNumber(tr("&Print resolution"), settings_.value("dpi", 96).toInt(), 30, 2400, tr(" dpi"));
        width_->setRange(0, 5000);
        width_->setDecimals(1);
        width_->setSuffix(tr(" mm"));
        width_->setSpecialValueText(tr("By the room size"));
        width_->setValue(settings_.value("width").toDouble());
        form().addRow(tr("Wi&dth of the maze"), width_);
        weight_ = addNumber(tr("&Wall weight"),
                            settings_.value("wallWeight", qRound(defaultWallWeight * 100)).toInt(), 1, 60,
                            tr("% of a room"));
        auto* colours = new QHBoxLayout;
        colours->addWidget(colourButton(tr("Walls"), colours_.wall, [this] { refresh(); }));
        colours->addWidget(colourButton(tr("Floor"), colours_.floor, [this] { refresh(); }));
        colours->addWidget(colourButton(tr("Solution"), colours_.solution, [this] { refresh(); }));
        form().addRow(tr("Colours"), colours);
        form().addRow(QString(), markers_);
        form().addRow(QString(), rounded_);
        form().addRow(QString(), outlines_);
        form().setRowVisible(rounded_, hasSquareRooms(*design_));
        addPreview(preview_);

        type_->setCurrentIndex(std::max(0, type_->findData(settings_.value("type"))));
        // A solution that is on the screen is in the picture too.
        if (const int answer = settings_.value("answer", -1).toInt();
            answer >= 0 && answer < answer_->count() && !withSolution)
            answer_->setCurrentIndex(answer);
        connect(type_, &QComboBox::currentIndexChanged, this, &PictureDialog::refresh);
        connect(answer_, &QComboBox::currentIndexChanged, this, &PictureDialog::refresh);
        for (QSpinBox* number : {roomSize_, resolution_, weight_})
            connect(number, &QSpinBox::valueChanged, this, &PictureDialog::refresh);
        connect(width_, &QDoubleSpinBox::valueChanged, this, &PictureDialog::refresh);
        for (QCheckBox* box : {markers_, rounded_, outlines_})
            connect(box, &QCheckBox::toggled, this, &PictureDialog::refresh);
        refresh();
    }

    [[nodiscard]] PictureExport choice() const
    {
        RenderOptions options{.roomSize = roomSize_->value(),
                              .answer = static_cast<Answer>(answer_->currentIndex()),
                              .look = colours_};
        options.outlinesOnly = isSvg() && isMaze(*design_) && outlines_->isChecked();
        options.look.wallWeight = weight_->value() / 100.0;
        options.look.isRounded = hasSquareRooms(*design_) && rounded_->isChecked();
        options.look.markers = markers_->isChecked() && !options.outlinesOnly;
        options.dotsPerInch = resolution_->value();
        if (isSvg() && width_->value() > 0)
            options.width = width_->value();
        return {type_->currentData().toString(), options};
    }

    void remember()
    {
        settings_.setValue("type", type_->currentData());
        settings_.setValue("answer", answer_->currentIndex());
        settings_.setValue("wallWeight", weight_->value());
        settings_.setValue("markers", markers_->isChecked());
        settings_.setValue("rounded", rounded_->isChecked());
        settings_.setValue("outlines", outlines_->isChecked());
        settings_.setValue("dpi", resolution_->value());
        settings_.setValue("width", width_->value());
        // Unless the user has overruled it, the size goes on following the maze.
        if (roomSize_->value() == usualRoomSize())
            settings_.remove("roomSize");
        else
            settings_.setValue("roomSize", roomSize_->value());
        for (const auto& [key, colour] : colourKeys())
            settings_.setValue(key, *colour);
    }

private:
    [[nodiscard]] int usualRoomSize() const { return roomSizeFor(*design_, {}); }
    [[nodiscard]] bool isSvg() const { return type_->currentData() == QStringLiteral("svg"); }

    std::array<std::pair<const char*, QColor*>, 3> colourKeys()
    {
        return {{{"wall", &colours_.wall}, {"floor", &colours_.floor}, {"solution", &colours_.solution}}};
    }

    [[nodiscard]] QString sizeOf(const RenderOptions& options) const
    {
        const QSize size = pictureSizeFor(*design_, options);
        if (options.width) {
            const double pitch = roomWidthInSvg(*design_, options);
            return tr("Walls are %L1 mm thick, and corridors %L2 mm wide.")
                .arg(pitch * options.look.wallWeight, 0, 'f', 2)
                .arg(pitch * gapBetweenWalls(tilingOf(*design_), options.look.wallWeight), 0, 'f', 2);
        }
        const QSizeF printed = QSizeF(size) * millimetresPerInch / (isSvg() ? 96 : resolution_->value());
        return tr("%L1 pixels wide and %L2 high. It prints at %L3 × %L4 mm.")
            .arg(size.width())
            .arg(size.height())
            .arg(qRound(printed.width()))
            .arg(qRound(printed.height()));
    }

    void refresh()
    {
        PictureExport wanted = choice();
        form().setRowVisible(resolution_, !isSvg());
        form().setRowVisible(width_, isSvg());
        form().setRowVisible(outlines_, isSvg() && isMaze(*design_));
        roomSize_->setEnabled(!wanted.options.width);
        for (QWidget* field : std::initializer_list<QWidget*>{answer_, markers_})
            field->setEnabled(!wanted.options.outlinesOnly);
        try {
            if (isSvg() || wanted.options.look.isRounded)
                checkVectorSize(*design_);
            const QString warning =
                warningOnLines(*design_, wanted.options, isSvg() ? RenderingKind::Svg : RenderingKind::Png);
            setRemark((sizeOf(wanted.options) + u' ' + asSentence(warning.toStdString())).trimmed());
        } catch (const Error& error) {
            setRefusal(describe(error));
        }

        constexpr int previewPixels = 1000;
        const QSize inRooms = frameOf(*design_, true).size().toSize();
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
    Look colours_;
    QComboBox* type_;
    QComboBox* answer_;
    QSpinBox* roomSize_ = nullptr;
    QSpinBox* weight_ = nullptr;
    QSpinBox* resolution_ = nullptr;
    QCheckBox* markers_;
    QCheckBox* rounded_;
    QCheckBox* outlines_;
    QDoubleSpinBox* width_;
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
