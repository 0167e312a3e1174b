#include "core/model/bridges.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/page_art_fields.h"
#include "ui/dialogs/preview_dialog.h"
#include "ui/dialogs/web_fields.h"
#include "ui/import/picture_themes.h"
#include "ui/output/line_warnings.h"
#include "ui/output/solid_preview.h"
#include "ui/system/qt_text.h"
#include "ui/widgets/design_preview.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

class PictureDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(PictureDialog)

public:
    PictureDialog(QWidget* parent, Jobs& jobs, std::shared_ptr<const Design> design, bool withSolution)
        : PreviewDialog(parent, jobs, tr("Export Picture or Web Page"), tr("Export…")),
          design_(std::move(design)),
          type_(new QComboBox),
          answer_(new QComboBox),
          width_(new QDoubleSpinBox),
          preview_(new DesignPreview)
    {
        type_->setObjectName("format");
        type_->addItem(tr("PNG image"), QStringLiteral("png"));
        type_->addItem(tr("SVG drawing, for a plotter or cutter"), QStringLiteral("svg"));
        type_->addItem(tr("STL solid, for a 3D printer"), QStringLiteral("stl"));

        type_->addItem(tr("Web page, to solve in a browser"), QStringLiteral("html"));
        answer_->setObjectName("answer");
        answer_->addItems({tr("Hidden"), tr("Shown")});
        remember(
            key("type"),
            [this](const QVariant& type) { type_->setCurrentIndex(std::max(0, type_->findData(type))); },
            [this] { return type_->currentData(); });
        rememberRow(key("answer"), answer_);
        // A solution that is on the screen is in the picture too.
        if (withSolution)
            answer_->setCurrentIndex(1);
        form().addRow(tr("&Type"), type_);
        form().addRow(tr("&Solution"), answer_);
        roomSize_ = addNumber(tr("&Room size"), usualRoomSize(), 1, 1000, tr(" pixels"));
        // Unless the user has overruled it, the size goes on following the maze.
        remember(
            key("roomSize"), [this](const QVariant& size) { roomSize_->setValue(size.toInt()); },
            [this] { return roomSize_->value() == usualRoomSize() ? QVariant() : roomSize_->value(); });
        resolution_ = remember(key("dpi"), addNumber(tr("&Print resolution"), 96, 30, 2400, tr(" dpi")));
        width_->setRange(0, 5000);
        width_->setDecimals(1);
        width_->setSuffix(tr(" mm"));
        width_->setSpecialValueText(tr("By the room size"));
        form().addRow(tr("Wi&dth of the maze"), remember(key("width"), width_));
        addSolidFields();
        weight_ = remember(key("wallWeight"), addNumber(tr("&Wall weight"), qRound(defaultWallWeight * 100),
                                                        1, 60, tr("% of a room")));
        colourRow_ = new QHBoxLayout;
        colourRow_->addWidget(buttonFor(colours_.wall, "wall", tr("Walls")));
        colourRow_->addWidget(buttonFor(colours_.floor, "floor", tr("Floor")));
        colourRow_->addWidget(buttonFor(colours_.solution, "solution", tr("Solution")));
        form().addRow(tr("Colours"), colourRow_);
        markers_ = remember(key("markers"), addBox(tr("Show start, &goals, portals and items"), true));
        rounded_ = remember(key("rounded"), addBox(tr("R&ounded walls")));
        corridors_ = remember(key("corridors"), addBox(tr("&Corridors with gaps between")));
        outlines_ = remember(key("outlines"), addBox(tr("Only the walls' o&utlines, for a cutter")));
        plate_ = remember(key("basePlate"), addBox(tr("Add the base pl&ate, as a layer")));
        kerf_ = addLength(tr("&Kerf"), "kerf", 0, 0, Cutting::greatestKerf, 2);
        kerf_->setSingleStep(0.05);
        kerf_->setSpecialValueText(tr("None"));
        heading_ = new QLineEdit(toQt(titleOf(*design_)));
        heading_->setObjectName("heading");
        heading_->setPlaceholderText(tr("Such as: For Ada"));
        form().addRow(tr("Headin&g"), heading_);
        pictures_ = themeBox();
        rememberRow(key("theme"), pictures_);
        form().addRow(tr("P&ictures"), pictures_);
        browser_ = addBrowserBox(*this);
        addPreview(preview_);
        follow({type_, answer_, roomSize_, resolution_, weight_, width_, markers_, rounded_, corridors_,
                outlines_, plate_, kerf_, sizeBy_, solidWidth_, marble_, wallHeight_, base_, pictures_});
    }

    [[nodiscard]] PictureExport choice() const
    {
        if (isWebPage()) {
            RenderOptions options{.answer = static_cast<Answer>(answer_->currentIndex())};
            options.title = heading_->text().trimmed();
            if (isMaze(*design_))
                options.decorate(Decorator().decorationOf({chosenId(*pictures_)}));
            return {type_->currentData().toString(), options, browser_->isChecked()};
        }
        RenderOptions options{.roomSize = roomSize_->value(),
                              .answer = static_cast<Answer>(answer_->currentIndex()),
                              .look = colours_};
        options.outlinesOnly = isSvg() && canBeCut() && outlines_->isChecked();
        options.look.wallWeight = weight_->value() / 100.0;
        options.look.isRounded = hasSquareRooms(*design_) && rounded_->isChecked();
        options.look.showsCorridors = corridors_->isChecked() && !options.outlinesOnly && !isStl();
        options.look.markers = markers_->isChecked() && !options.outlinesOnly;
        options.dotsPerInch = resolution_->value();
        if (isSvg() && width_->value() > 0)
            options.width = width_->value();
        if (options.outlinesOnly)
            options.cutting = {.kerf = kerf_->value(), .hasPlate = plate_->isChecked()};
        if (isStl())
            options.solid = solidChoice();
        return {type_->currentData().toString(), options};
    }

private:
    static constexpr int previewPixels = 1000;

    [[nodiscard]] int usualRoomSize() const { return roomSizeFor(*design_, {}); }
    [[nodiscard]] bool isSvg() const { return type_->currentData() == QStringLiteral("svg"); }
    [[nodiscard]] bool isStl() const { return type_->currentData() == QStringLiteral("stl"); }
    [[nodiscard]] bool isWebPage() const { return type_->currentData() == QStringLiteral("html"); }
    [[nodiscard]] bool canBeCut() const { return isMaze(*design_) && !hasBridges(*design_); }
    [[nodiscard]] bool isByMarble() const { return sizeBy_->currentIndex() == 1; }

    static QString key(const char* name) { return u"pictureExport/"_s + QLatin1StringView(name); }

    QDoubleSpinBox* addLength(const QString& label, const char* name, double value, double low, double high,
                              int decimals = 1)
    {
        auto* box = new QDoubleSpinBox;
        box->setObjectName(QLatin1StringView(name));
        box->setDecimals(decimals);
        box->setRange(low, high);
        box->setValue(value);
        box->setSuffix(tr(" mm"));
        box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
        form().addRow(label, box);
        return remember(key(name), box);
    }

    void addSolidFields()
    {
        using Solid = SolidOptions;
        constexpr double toyMarble = 16;
        sizeBy_ = new QComboBox;
        sizeBy_->setObjectName("sizeBy");
        sizeBy_->addItems({tr("Its width"), tr("The marble that must fit")});
        rememberRow(key("sizeBy"), sizeBy_);
        form().addRow(tr("Si&ze by"), sizeBy_);
        solidWidth_ = addLength(tr("Width in a&ll"), "solidWidth", Solid::usualWidth, Solid::leastWidth,
                                Solid::greatestWidth);
        marble_ = addLength(tr("&Marble"), "marble", toyMarble, Solid::leastMarble, Solid::greatestMarble);
        wallHeight_ = addLength(tr("Wall &height"), "wallHeight", 0, 0, Solid::greatestHeight);
        wallHeight_->setSpecialValueText(tr("By the corridors"));
        base_ = addLength(tr("&Base"), "base", Solid::usualBase, Solid::leastHeight, Solid::greatestHeight);
    }

    [[nodiscard]] SolidOptions solidChoice() const
    {
        SolidOptions solid{.width = solidWidth_->value(), .base = base_->value()};
        if (isByMarble())
            solid.marble = marble_->value();
        if (wallHeight_->value() > 0)
            solid.wallHeight = wallHeight_->value();
        return solid;
    }

    QPushButton* buttonFor(QColor& colour, const char* name, const QString& text)
    {
        remember(
            key(name), [&colour](const QVariant& saved) { colour = saved.value<QColor>(); },
            [&colour] { return colour; });
        return colourButton(text, colour, [this] { refresh(); });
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

    void showFieldsFor(const RenderOptions& options)
    {
        const bool isPicture = !isStl() && !isWebPage();
        answer_->setItemText(0, isWebPage() ? tr("Left out") : tr("Hidden"));
        answer_->setItemText(1, isWebPage() ? tr("Behind a button") : tr("Shown"));
        form().setRowVisible(answer_, !isStl());
        for (QWidget* field : std::initializer_list<QWidget*>{roomSize_, markers_})
            form().setRowVisible(field, isPicture);
        form().setRowVisible(colourRow_, isPicture);
        form().setRowVisible(weight_, !isWebPage());
        form().setRowVisible(rounded_, hasSquareRooms(*design_) && !isWebPage());
        form().setRowVisible(pictures_, isWebPage() && isMaze(*design_));
        form().setRowVisible(browser_, isWebPage());
        form().setRowVisible(heading_, isWebPage());
        for (QWidget* field : std::initializer_list<QWidget*>{sizeBy_, wallHeight_, base_})
            form().setRowVisible(field, isStl());
        form().setRowVisible(solidWidth_, isStl() && !isByMarble());
        form().setRowVisible(marble_, isStl() && isByMarble());
        form().setRowVisible(corridors_, hasSquareRooms(*design_) && !hasBridges(*design_) && isPicture &&
                                             !options.outlinesOnly);
        form().setRowVisible(plate_, options.outlinesOnly);
        form().setRowVisible(kerf_, options.outlinesOnly);
        form().setRowVisible(resolution_, !isSvg() && isPicture);
        form().setRowVisible(width_, isSvg());
        form().setRowVisible(outlines_, isSvg() && canBeCut());
        roomSize_->setEnabled(!options.width);
        for (QWidget* field : std::initializer_list<QWidget*>{answer_, markers_})
            field->setEnabled(!options.outlinesOnly);
    }

    void startSolidPreview(const RenderOptions& options)
    {
        try {
            const SolidSize size = solidSizeOf(*design_, options.solid, options.look.wallWeight);
            setRemark((asSentence(sizeInWords(size).toStdString()) + u' ' +
                       asSentence(warningOnSolid(size, options.solid).toStdString()))
                          .trimmed());
            work().start(
                [design = design_, options, size](Progress progress) {
                    return previewOfSolid(*design, options, size, previewPixels, progress);
                },
                [this](QImage image) { preview_->setContent(std::move(image)); });
        } catch (const Error& error) {
            preview_->setContent(QString());
            refuse(error);
        }
    }

    void startPreview() override
    {
        PictureExport wanted = choice();
        showFieldsFor(wanted.options);
        if (isStl()) {
            startSolidPreview(wanted.options);
            return;
        }
        try {
            if (isSvg() || wanted.options.look.isRounded)
                checkVectorSize(*design_);
            if (wanted.options.outlinesOnly)
                checkKerf(*design_, wanted.options.look, wanted.options.cutting.kerf,
                          roomWidthInSvg(*design_, wanted.options));
            const QString warning =
                warningOnLines(*design_, wanted.options, isSvg() ? RenderingKind::Svg : RenderingKind::Png);
            if (isWebPage())
                checkPlayable(*design_);
            setRemark(isWebPage()
                          ? tr("One file, to mail or to put on a site. It is solved with a finger, the mouse "
                               "or the arrow keys, and needs no network.")
                          : (sizeOf(wanted.options) + u' ' + asSentence(warning.toStdString())).trimmed());
        } catch (const Error& error) {
            refuse(error);
        }

        if (isWebPage())
            wanted.options.answer = Answer::Hidden;
        const QSize inRooms = frameOf(*design_, true).size().toSize();
        wanted.options.roomSize = std::max(1, previewPixels / std::max(inRooms.width(), inRooms.height()));
        work().start(
            [design = design_, options = wanted.options](Progress progress) {
                const QImage image = renderImage(*design, options, progress);
                return image.width() > 2 * previewPixels
                           ? image.scaledToWidth(previewPixels, Qt::SmoothTransformation)
                           : image;
            },
            [this](QImage image) { preview_->setContent(std::move(image)); });
    }

    std::shared_ptr<const Design> design_;
    Look colours_;
    QComboBox* type_;
    QComboBox* answer_;
    QSpinBox* roomSize_ = nullptr;
    QSpinBox* weight_ = nullptr;
    QSpinBox* resolution_ = nullptr;
    QCheckBox* markers_ = nullptr;
    QCheckBox* rounded_ = nullptr;
    QCheckBox* corridors_ = nullptr;
    QCheckBox* outlines_ = nullptr;
    QCheckBox* plate_ = nullptr;
    QDoubleSpinBox* kerf_ = nullptr;
    QLineEdit* heading_ = nullptr;
    QComboBox* pictures_ = nullptr;
    QCheckBox* browser_ = nullptr;
    QComboBox* sizeBy_ = nullptr;
    QDoubleSpinBox* solidWidth_ = nullptr;
    QDoubleSpinBox* marble_ = nullptr;
    QDoubleSpinBox* wallHeight_ = nullptr;
    QDoubleSpinBox* base_ = nullptr;
    QHBoxLayout* colourRow_ = nullptr;
    QDoubleSpinBox* width_;
    DesignPreview* preview_;
};

} // namespace

std::optional<PictureExport> askForPicture(QWidget* parent, Jobs& jobs, std::shared_ptr<const Design> design,
                                           bool withSolution)
{
    PictureDialog dialog(parent, jobs, std::move(design), withSolution);
    return dialog.isAcceptedByUser() ? std::optional(dialog.choice()) : std::nullopt;
}

} // namespace mazewright
