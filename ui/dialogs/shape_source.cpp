#include "ui/dialogs/shape_source.h"

#include "ui/dialogs/file_questions.h"
#include "ui/dialogs/questions.h"
#include "ui/import/built_in_shapes.h"
#include "ui/import/picture_file.h"
#include "ui/import/text_mask.h"
#include "ui/system/qt_text.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QFontComboBox>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

namespace mazewright {
namespace {

constexpr int shapeNameRole = Qt::UserRole + 1;

QIcon silhouetteOf(const QString& shape, const QColor& ink)
{
    constexpr int side = 48;
    QImage cover = builtInShape(shape, side);
    cover.invertPixels();
    QImage inked(cover.size(), QImage::Format_ARGB32);
    inked.fill(ink);
    inked.setAlphaChannel(cover);
    QPixmap icon(side, side);
    icon.fill(Qt::transparent);
    QPainter(&icon).drawImage((side - inked.width()) / 2, (side - inked.height()) / 2, inked);
    return icon;
}

} // namespace

ShapeSource::ShapeSource(FormDialog& dialog, QImage painted)
    : QObject(&dialog),
      dialog_(dialog),
      source_(new QComboBox),
      text_(new QLineEdit(tr("MAZE"))),
      font_(new QFontComboBox),
      choose_(new QPushButton(tr("Choose…"))),
      threshold_(new QSlider(Qt::Horizontal)),
      painted_(std::move(painted))
{
    source_->setObjectName("source");
    source_->addItem(tr("A name or a word"), static_cast<int>(Kind::Text));
    source_->addItem(tr("A picture of your own"), static_cast<int>(Kind::File));
    if (!painted_.isNull())
        source_->addItem(tr("The solid rooms of the open maze"), static_cast<int>(Kind::Painted));
    source_->insertSeparator(source_->count());
    for (const QString& name : builtInShapes()) {
        source_->addItem(silhouetteOf(name, dialog.palette().color(QPalette::Text)),
                         name.left(1).toUpper() + name.mid(1), static_cast<int>(Kind::BuiltIn));
        source_->setItemData(source_->count() - 1, name, shapeNameRole);
    }
    source_->setMaxVisibleItems(source_->count());
    source_->setIconSize({24, 24});

    constexpr int longestText = 40;
    text_->setMaxLength(longestText);
    text_->selectAll();
    font_->setFontFilters(QFontComboBox::ScalableFonts);
    font_->setCurrentFont(dialog.font());
    dialog.remember(
        QStringLiteral("shape/font"),
        [this](const QVariant& family) { font_->setCurrentFont(QFont(family.toString())); },
        [this] { return font_->currentFont().family(); });
    choose_->setAutoDefault(false);
    threshold_->setRange(1, 255);
    threshold_->setValue(MaskOptions::midGrey);
    threshold_->setToolTip(tr("Further right, paler parts belong to the shape too"));

    // In a layout of its own, so that typing begins in the text below it.
    auto* sourceRow = new QHBoxLayout;
    sourceRow->addWidget(source_);
    QFormLayout& form = dialog.form();
    form.addRow(tr("From"), sourceRow);
    form.addRow(tr("&Text"), text_);
    lines_ = dialog.addNumber(tr("&Lines"), 1, 1, mostLinesOfText);
    lines_->setObjectName("lines");
    lines_->setToolTip(tr("Lines break at spaces"));
    form.addRow(tr("&Font"), font_);
    form.addRow(tr("&Picture"), choose_);
    form.addRow(tr("T&hreshold"), threshold_);
    fills_ = dialog.addBox(tr("F&ill its outline"));
    source_->setAccessibleName(tr("From"));

    connect(source_, &QComboBox::currentIndexChanged, this, &ShapeSource::changed);
    connect(text_, &QLineEdit::textChanged, this, &ShapeSource::changed);
    connect(lines_, &QSpinBox::valueChanged, this, &ShapeSource::changed);
    connect(font_, &QFontComboBox::currentFontChanged, this, &ShapeSource::changed);
    connect(threshold_, &QSlider::valueChanged, this, &ShapeSource::changed);
    connect(fills_, &QCheckBox::toggled, this, &ShapeSource::changed);
    connect(choose_, &QPushButton::clicked, this, &ShapeSource::chooseFile);
}

ShapeSource::Kind ShapeSource::kind() const
{
    return static_cast<Kind>(source_->currentData().toInt());
}

bool ShapeSource::isText() const
{
    return kind() == Kind::Text;
}

bool ShapeSource::isFile() const
{
    return kind() == Kind::File;
}

void ShapeSource::setVisible(bool isVisible)
{
    QFormLayout& form = dialog_.form();
    int textRow = 0;
    form.getWidgetPosition(text_, &textRow, nullptr);
    form.setRowVisible(textRow - 1, isVisible);
    for (QWidget* field : std::initializer_list<QWidget*>{text_, lines_, font_})
        form.setRowVisible(field, isVisible && isText());
    for (QWidget* field : std::initializer_list<QWidget*>{choose_, threshold_, fills_})
        form.setRowVisible(field, isVisible && isFile());
}

std::optional<int> ShapeSource::lines() const
{
    return isText() ? std::optional(static_cast<int>(evenLines(text_->text(), lines_->value()).size()))
                    : std::nullopt;
}

QString ShapeSource::name() const
{
    return isText()                  ? text_->text().simplified()
           : isFile()                ? pictureName_
           : kind() == Kind::BuiltIn ? source_->currentText()
                                     : QString();
}

std::function<QImage()> ShapeSource::mask() const
{
    switch (kind()) {
    case Kind::Text:
        if (text_->text().trimmed().isEmpty())
            throw Error(tr("Type a word.").toStdString());
        return [letters = linesMask(evenLines(text_->text(), lines_->value()), font_->currentFont())] {
            return letters;
        };
    case Kind::BuiltIn:
        return [shape = source_->currentData(shapeNameRole).toString()] { return builtInShape(shape); };
    case Kind::File:
        if (picture_.isNull())
            throw Error(tr("Choose a picture. A dark shape on a pale ground works best.").toStdString());
        return [picture = picture_, options = MaskOptions{threshold_->value(), fills_->isChecked(), true}] {
            return shapeIn(picture, options);
        };
    case Kind::Painted:
        break;
    }
    return [painted = painted_] { return withoutMargins(painted); };
}

void ShapeSource::chooseFile()
{
    const QString path = askForPictureFile(&dialog_, tr("Choose a Picture"));
    if (path.isEmpty())
        return;
    try {
        picture_ = loadPicture(toPath(path));
    } catch (const Error& error) {
        tell(&dialog_, tr("That picture cannot be used."), describe(error));
        return;
    }
    pictureName_ = QFileInfo(path).completeBaseName();
    choose_->setText(withoutMnemonic(pictureName_));
    emit changed();
}

} // namespace mazewright
