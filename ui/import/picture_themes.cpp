#include "ui/import/picture_themes.h"

#include "core/io/reading.h"
#include "core/model/words.h"
#include "ui/import/picture_file.h"
#include "ui/system/qt_text.h"

#include <QFile>
#include <QPainter>

namespace mazewright {
namespace {

const PictureTheme& themeNamed(std::string_view id)
{

    for (const PictureTheme& theme : pictureThemes()) {
        if (theme.id == id)
            return theme;
    }
    throw Error(concat("there is no theme \"", id, "\"; choose from ", namesOfThemes(), ", or for a book ",
                       mixedThemes));
}

/// Printers refuse transparency, and a photograph's pixels would only make the PDF large.
QImage flattened(QImage image)
{
    constexpr int longestSide = 1500;
    if (std::max(image.width(), image.height()) > longestSide)
        image = image.scaled(longestSide, longestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QImage opaque(image.size(), QImage::Format_RGB32);
    opaque.fill(Qt::white);
    QPainter(&opaque).drawImage(opaque.rect(), image);
    return opaque;
}

} // namespace

std::span<const PictureTheme> pictureThemes()
{
    static constexpr std::array themes{
        PictureTheme{"mouse", "cheese", QT_TRANSLATE_NOOP("PictureTheme", "Mouse and cheese"),
                     QT_TRANSLATE_NOOP("PictureTheme", "Help the mouse find the cheese")},
        PictureTheme{"bee", "flower", QT_TRANSLATE_NOOP("PictureTheme", "Bee and flower"),
                     QT_TRANSLATE_NOOP("PictureTheme", "Help the bee get to the flower")},
        PictureTheme{"dog", "bone", QT_TRANSLATE_NOOP("PictureTheme", "Dog and bone"),
                     QT_TRANSLATE_NOOP("PictureTheme", "Help the dog find its bone")},
        PictureTheme{"rocket", "planet", QT_TRANSLATE_NOOP("PictureTheme", "Rocket and planet"),
                     QT_TRANSLATE_NOOP("PictureTheme", "Fly the rocket to the planet")},
        PictureTheme{"rabbit", "carrot", QT_TRANSLATE_NOOP("PictureTheme", "Rabbit and carrot"),
                     QT_TRANSLATE_NOOP("PictureTheme", "Help the rabbit hop to the carrot")},
        PictureTheme{"pirate", "treasure", QT_TRANSLATE_NOOP("PictureTheme", "Ship and treasure"),
                     QT_TRANSLATE_NOOP("PictureTheme", "Sail the ship to the treasure")},
        PictureTheme{"cat", "yarn", QT_TRANSLATE_NOOP("PictureTheme", "Cat and yarn"),
                     QT_TRANSLATE_NOOP("PictureTheme", "Help the cat find the ball of yarn")},
        PictureTheme{"dinosaur", "egg", QT_TRANSLATE_NOOP("PictureTheme", "Dinosaur and nest"),
                     QT_TRANSLATE_NOOP("PictureTheme", "Help the dinosaur get back to its nest")},
    };
    return themes;
}

void checkThemeName(std::string_view name)
{
    if (!name.empty() && name != mixedThemes)
        themeNamed(name);
}

std::string namesOfThemes()
{
    std::vector<std::string> ids;
    for (const PictureTheme& theme : pictureThemes())
        ids.emplace_back(theme.id);
    return joined(ids, ", ");
}

std::string themeOfMember(const std::string& chosen, std::size_t number)
{
    return chosen == mixedThemes ? std::string(pictureThemes()[number % pictureThemes().size()].id) : chosen;
}

Decoration Decorator::decorationOf(const PageArt& art, int usualStars)
{
    Decoration decoration{.stars = art.stars.value_or(usualStars)};
    if (!art.theme.empty()) {
        const PictureTheme& theme = themeNamed(art.theme);
        decoration.pictures = {builtIn(theme.id), builtIn(theme.goal)};
        // It would name what is no longer there.
        if (art.startPicture.empty() && art.goalPicture.empty())
            decoration.caption = PictureTheme::tr(theme.caption);
    }
    if (!art.startPicture.empty())
        decoration.pictures.start = own(art.startPicture);
    if (!art.goalPicture.empty())
        decoration.pictures.goal = own(art.goalPicture);
    if (art.caption)
        decoration.caption = toQt(*art.caption).simplified();
    return decoration;
}

std::shared_ptr<const Illustration> Decorator::builtIn(std::string_view name)
{
    QFile file(QStringLiteral(":/pictures/%1.svg").arg(toQt(name)));
    std::shared_ptr<const Illustration>& picture = read_[toPath(file.fileName())];
    if (!picture && file.open(QIODevice::ReadOnly))
        picture = std::make_shared<const Illustration>(file.readAll());
    return picture;
}

std::shared_ptr<const Illustration> Decorator::own(const std::filesystem::path& file)
{
    std::shared_ptr<const Illustration>& picture = read_[file];
    if (picture)
        return picture;
    try {
        if (std::error_code unknown; !std::filesystem::is_regular_file(file, unknown))
            throw Error("there is no such file");
        picture = extensionOf(file) == "svg"
                      ? std::make_shared<const Illustration>(QByteArray::fromStdString(contentOfFile(file)))
                      : std::make_shared<const Illustration>(flattened(loadImage(file)));
    } catch (const Error& error) {
        throw Error(concat("the picture ", nameOf(file.filename()), " cannot be used: ", error.what()));
    }
    return picture;
}

} // namespace mazewright
