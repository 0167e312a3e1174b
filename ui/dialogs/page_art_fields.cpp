#include "ui/dialogs/page_art_fields.h"

#include "ui/dialogs/file_questions.h"
#include "ui/dialogs/puzzle_dialogs.h"
#include "ui/import/picture_themes.h"
#include "ui/system/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QFontDatabase>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace mazewright {
namespace {

QString usualCaptionOf(const std::string& themeId)
{
    const auto theme = std::ranges::find(pictureThemes(), themeId, &PictureTheme::id);
    return theme != pictureThemes().end() ? PictureTheme::tr(theme->caption) : QString();
}

} // namespace

QComboBox* themeBox()
{
    auto* box = new QComboBox;
    box->setObjectName("pictures");
    box->setMaxVisibleItems(20);
    box->addItem(PageArtFields::tr("None"), QString());
    for (const PictureTheme& theme : pictureThemes())
        box->addItem(PictureTheme::tr(theme.title), toQt(theme.id));
    return box;
}

QComboBox* fontBox(const QString& family)
{
    auto* box = new QComboBox;
    box->setObjectName("font");
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItem(PageArtFields::tr("The usual one"), QString());
    for (const QString& name : QFontDatabase::families()) {
        if (QFontDatabase::isSmoothlyScalable(name) && !QFontDatabase::isPrivateFamily(name))
            box->addItem(name, name);
    }
    // A book from another computer keeps its font.
    if (box->findData(family) < 0)
        box->addItem(family, family);
    box->setCurrentIndex(box->findData(family));
    return box;
}

PageArtFields::PageArtFields(QFormLayout& form, PageArt art, const QString& usualStars)
    : QObject(&form),
      form_(form),
      art_(std::move(art)),
      pictures_(themeBox()),
      caption_(new QLineEdit),
      stars_(new QComboBox)
{
    pictures_->addItem(tr("Your own"));
    const bool hasOwn = !art_.startPicture.empty() || !art_.goalPicture.empty();
    pictures_->setCurrentIndex(hasOwn ? pictures_->count() - 1
                                      : std::max(0, pictures_->findData(toQt(art_.theme))));
    caption_->setObjectName("caption");
    caption_->setMaxLength(longestTitle);
    caption_->setText(art_.caption ? toQt(*art_.caption) : usualCaptionOf(hasOwn ? "" : art_.theme));
    stars_->setObjectName("stars");
    stars_->addItem(usualStars);
    for (int stars = 1; stars <= PageArt::mostStars; ++stars)
        stars_->addItem(QString(stars, u'★') + QString(PageArt::mostStars - stars, u'☆'));
    stars_->setCurrentIndex(art_.stars.value_or(0));

    form.addRow(tr("P&ictures"), pictures_);
    start_ = addPictureRow(tr("At the start"), art_.startPicture);
    goal_ = addPictureRow(tr("At the goal"), art_.goalPicture);
    form.addRow(tr("Captio&n"), caption_);
    form.addRow(tr("Difficult&y"), stars_);

    connect(pictures_, &QComboBox::currentIndexChanged, this, [this] {
        // A caption that the user wrote stays.
        if (caption_->text().isEmpty() || caption_->text() == usualCaptionOf(art_.theme))
            caption_->setText(usualCaptionOf(chosenId(*pictures_)));
        art_.theme = chosenId(*pictures_);
        followChoices();
    });
    connect(caption_, &QLineEdit::textEdited, this, &PageArtFields::edited);
    connect(stars_, &QComboBox::activated, this, [this](int stars) {
        art_.stars = stars > 0 ? std::optional(stars) : std::nullopt;
        emit edited();
    });
    followChoices();
}

QPushButton* PageArtFields::addPictureRow(const QString& label, std::filesystem::path& file)
{
    auto* button = new QPushButton;
    button->setAutoDefault(false);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    form_.addRow(label, button);
    connect(button, &QPushButton::clicked, this, [this, button, label, &file] {
        const QString path = askForPictureFile(button, label);
        file = path.isEmpty() ? file : toPath(path);
        followChoices();
    });
    return button;
}

bool PageArtFields::usesOwnPictures() const
{
    return pictures_->currentIndex() == pictures_->count() - 1;
}

void PageArtFields::followChoices()
{
    for (const auto& [button, file] : {std::pair(start_, art_.startPicture), {goal_, art_.goalPicture}}) {
        button->setText(file.empty() ? tr("Choose…") : withoutMnemonic(pathToQt(file.filename())));
        form_.setRowVisible(button, usesOwnPictures());
    }
    emit edited();
}

PageArt PageArtFields::art() const
{
    PageArt chosen = usesOwnPictures() ? art_ : PageArt{.theme = art_.theme, .stars = art_.stars};
    const QString caption = caption_->text().simplified();
    const bool isUsual = caption == usualCaptionOf(usesOwnPictures() ? "" : art_.theme);
    chosen.caption = isUsual ? std::nullopt : std::optional(caption.toStdString());
    return chosen;
}

} // namespace mazewright
