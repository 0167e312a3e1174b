#include "ui/panels/member_model.h"

#include "core/collection/book_order.h"
#include "ui/document/collection_document.h"
#include "ui/editor/workspace.h"
#include "ui/output/artwork.h"
#include "ui/paint/shapes.h"
#include "ui/system/qt_text.h"
#include "ui/widgets/appearance.h"

#include <QGuiApplication>
#include <QTextDocument>

namespace mazewright {
namespace {

using namespace std::chrono_literals;

/// Twice the size that is shown, for sharp screens.
constexpr int thumbnailPixels = 2 * MemberModel::thumbnailSide;

struct MemberReading {
    QImage thumbnail;
    QString size;
    MemberFacts facts;
};

QImage thumbnailOf(const Design* design, Progress progress)
{
    QImage image(thumbnailPixels, thumbnailPixels, QImage::Format_RGB32);
    image.fill(Qt::white);
    if (design != nullptr) {
        QPainter painter(&image);
        Artwork(*design, {.wallWeight = 0.2}, Artwork::Solving::NotNeeded, progress)
            .paint(painter, image.rect(), Medium::Image, false);
    }
    return image;
}

QString sizeOf(const Design& design)
{
    const Size size = boardOf(design).size();
    return isMaze(design)
               ? MemberModel::tr("%Ln room(s)", nullptr, static_cast<int>(countRooms(asMaze(design))))
               : MemberModel::tr("%1 × %2 tiles").arg(size.rows).arg(size.cols);
}

QString figuresOf(const MemberFacts& facts)
{
    QStringList parts;
    if (facts.moves)
        parts << MemberModel::tr("%Ln move(s)", nullptr, static_cast<int>(*facts.moves));
    if (facts.effort)
        parts << MemberModel::tr("effort %L1").arg(*facts.effort);
    return parts.join(QStringLiteral(" · "));
}

/// With a badge in its corner if the member has a problem.
QIcon iconOf(QImage thumbnail, const std::vector<Problem>& problems)
{
    if (!problems.empty()) {
        QPainter painter(&thumbnail);
        const QRect badge(thumbnailPixels * 6 / 10, 0, thumbnailPixels * 4 / 10, thumbnailPixels * 4 / 10);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::white);
        painter.drawEllipse(badge);
        iconNamed(hasErrors(problems) ? "error" : "warning").paint(&painter, badge);
    }
    const QPixmap pixmap = QPixmap::fromImage(std::move(thumbnail));
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected); // Or it would be tinted.
    return icon;
}

} // namespace

MemberModel::MemberModel(Workspace& workspace, QObject* parent)
    : QAbstractListModel(parent), workspace_(workspace)
{
    nextReading_.setSingleShot(true);
    connect(&nextReading_, &QTimer::timeout, this, &MemberModel::readNext);
    nextLook_.setSingleShot(true);
    nextLook_.setInterval(300ms);
    connect(&nextLook_, &QTimer::timeout, this, &MemberModel::markStaleCards);
    const auto lookSoon = [this] {
        if (!cards_.empty() && !nextLook_.isActive())
            nextLook_.start();
    };
    connect(&workspace, &Workspace::stateChanged, this, lookSoon);
    // Another program may have changed a file meanwhile.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, lookSoon);
    connect(&workspace, &Workspace::collectionReplaced, this, &MemberModel::followCollection);
}

void MemberModel::followCollection()
{
    cards_.clear();
    if (const CollectionDocument* document = workspace_.collection())
        connect(document, &CollectionDocument::changed, this, &MemberModel::reset);
    reset();
}

void MemberModel::reset()
{
    static const Collection none;
    const CollectionDocument* document = workspace_.collection();
    const Collection& collection = document != nullptr ? document->collection() : none;
    beginResetModel();
    files_.clear();
    pages_.clear();
    wanted_.clear();
    const BookOrder order(collection.book, collection.members.size());
    for (const Member& member : collection.members) {
        if (collection.kind == CollectionKind::Book)
            pages_.push_back(order.pageOfMaze(files_.size()));
        files_.push_back(member.file);
    }
    if (std::exchange(legend_, collection.legend) != collection.legend)
        cards_.clear();
    endResetModel();
}

int MemberModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(files_.size());
}

Qt::ItemFlags MemberModel::flags(const QModelIndex& index) const
{
    return QAbstractListModel::flags(index) |
           (index.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
}

QString MemberModel::headingOf(int row) const
{
    return pages_.empty() ? tr("Level %1").arg(row + 1)
                          : tr("Maze %1, page %2").arg(row + 1).arg(pages_[static_cast<std::size_t>(row)]);
}

QVariant MemberModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::SizeHintRole)
        return QSize(thumbnailSide, thumbnailSide + 8);
    if (role != Qt::DisplayRole && role != Qt::DecorationRole && role != Qt::ToolTipRole)
        return {};
    const std::filesystem::path& file = files_.at(static_cast<std::size_t>(index.row()));
    const auto found = cards_.find(file);
    if (found == cards_.end() || found->second.isStale)
        ask(file);
    static const QImage blank = thumbnailOf(nullptr, {});
    const Card card = found != cards_.end() ? found->second : Card{iconOf(blank, {})};

    if (role == Qt::DecorationRole)
        return card.thumbnail;
    const QString name = pathToQt(file.filename());
    if (role == Qt::ToolTipRole)
        return Qt::convertFromPlainText((QStringList{name} + card.problems.mid(0, 5)).join(u'\n'),
                                        Qt::WhiteSpaceNormal);
    QStringList lines{headingOf(index.row()), card.size.isEmpty() ? name : card.size, card.figures,
                      card.problems.value(0)};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString MemberModel::versionOf(const std::filesystem::path& file) const
{
    const QString path = pathToQt(file);
    for (const Editor* editor : workspace_.editors()) {
        const Document& document = editor->document();
        if (document.isModified() && isSamePlace(toPath(document.file().path), file))
            return QString::number(document.revision());
    }
    return stampsOf({path}).value(path);
}

void MemberModel::markStaleCards()
{
    for (auto& [file, card] : cards_)
        card.isStale = card.isStale || card.version != versionOf(file);
    if (rowCount() > 0)
        emit dataChanged(index(0), index(rowCount() - 1));
}

void MemberModel::ask(const std::filesystem::path& file) const
{
    // Rows that were scrolled past are asked for again if they come back.
    constexpr std::size_t mostWanted = 40;
    std::erase(wanted_, file);
    if (wanted_.size() == mostWanted)
        wanted_.erase(wanted_.begin());
    wanted_.push_back(file);
    nextReading_.start();
}

void MemberModel::readNext()
{
    if (isReading_ || wanted_.empty() || workspace_.collection() == nullptr)
        return;
    isReading_ = true;
    const std::filesystem::path file = wanted_.back();
    const QString version = versionOf(file);
    const auto failed = [=, this](const std::exception& error) {
        keep(file, {.problems = {describe(error)}, .version = version});
    };
    const Collection& whole = workspace_.collection()->collection();
    workspace_.jobs().start(
        {.owner = this, .failed = failed},
        [file, shared = Collection{.recipe = whole.recipe, .legend = whole.legend},
         open = workspace_.openMembers()](Progress progress) {
            const MemberContent content = readMember(file, shared.legend, open, progress);
            return MemberReading{thumbnailOf(content.design.get(), progress),
                                 content.design ? sizeOf(*content.design) : QString(),
                                 factsOf(content, shared, progress)};
        },
        [=, this](const MemberReading& reading) {
            Card card{iconOf(reading.thumbnail, reading.facts.problems),
                      reading.size,
                      figuresOf(reading.facts),
                      {},
                      version};
            for (const Problem& problem : reading.facts.problems)
                card.problems << toQt(problem.message);
            keep(file, std::move(card));
        });
}

void MemberModel::keep(const std::filesystem::path& file, Card card)
{
    isReading_ = false;
    std::erase(wanted_, file);
    card.isStale = card.version != versionOf(file);
    cards_[file] = std::move(card);
    for (int row = 0; row < rowCount(); ++row) {
        if (files_[static_cast<std::size_t>(row)] == file)
            emit dataChanged(index(row), index(row));
    }
    nextReading_.start();
}

} // namespace mazewright
