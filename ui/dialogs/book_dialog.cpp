#include "core/io/reading.h"
#include "core/model/random.h"
#include "core/tiling/tilings.h"
#include "ui/dialogs/preview_dialog.h"
#include "ui/dialogs/puzzle_dialogs.h"
#include "ui/dialogs/questions.h"
#include "ui/system/qt_text.h"
#include "ui/widgets/design_preview.h"
#include "ui/widgets/paper_box.h"
#include "ui/widgets/widgets.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

class BookDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(BookDialog)

public:
    BookDialog(QWidget* parent, Jobs& jobs, const QList<OpenMaze>& offered)
        : PreviewDialog(parent, jobs, tr("Make a Book"), tr("Save as PDF…")),
          title_(remember(u"book/title"_s, new QLineEdit(tr("Mazes")))),
          grid_(comboOf(tilings(), tr("Grid"))),
          paper_(remember(u"book/paperName"_s, new PaperBox)),
          list_(new QListWidget),
          preview_(new DesignPreview)
    {
        title_->setMaxLength(longestTitle);
        title_->setPlaceholderText(tr("No title page"));
        grid_->setObjectName("grid");
        grid_->addItem(tr("All of these, in turn"));
        rememberRow(u"book/grid"_s, grid_);
        auto* add = new QPushButton(tr("&Add Files…"));
        add->setAutoDefault(false);

        form().addRow(tr("&Title"), title_);
        count_ = remember(u"book/count"_s,
                          addNumber(tr("&New mazes"), BookOptions().count, 0, BookOptions::mostMazes));
        form().addRow(tr("&Grid"), grid_);
        form().addRow(tr("&Paper"), paper_);
        constexpr int largestSeed = std::numeric_limits<int>::max();
        seed_ = remember(u"book/seed"_s,
                         addNumber(tr("&Seed"), static_cast<int>(freshSeed() % largestSeed), 0, largestSeed));
        form().addRow(tr("&Your own"), list_);
        form().addRow(QString(), add);
        addPreview(preview_);
        for (const auto& [tab, isTicked] : offered)
            itemsOfTabs_.append(offer(tab.name, *tab.design, isTicked ? Qt::Checked : Qt::Unchecked));
        remember(
            u"book/files"_s, [this](const QVariant& paths) { addFiles(paths.toStringList()); },
            [this] { return tickedFiles(); });

        connect(add, &QPushButton::clicked, this, &BookDialog::chooseFiles);
        connect(list_, &QListWidget::itemChanged, this, &BookDialog::refresh);
        follow({title_, grid_, paper_, count_, seed_});
    }

    /// Throws Error.
    [[nodiscard]] BookChoice choice() const
    {
        BookChoice book{paper_->paper(), title_->text().simplified()};
        book.options = {count_->value(), chosenId(*grid_).empty() ? nullptr : &tilingNamed(chosenId(*grid_)),
                        static_cast<std::uint64_t>(seed_->value()), BookPages(book.paper, {}).space()};
        for (int row = 0; row < list_->count(); ++row) {
            if (list_->item(row)->checkState() == Qt::Checked)
                book.own.push_back(own_[static_cast<std::size_t>(row)].value());
        }
        for (const QListWidgetItem* item : itemsOfTabs_)
            book.takesOpenMaze.append(item->checkState() == Qt::Checked);
        return book;
    }

private:
    [[nodiscard]] QStringList tickedFiles() const
    {
        QStringList files;
        for (int row = 0; row < list_->count(); ++row) {
            const QString path = list_->item(row)->data(Qt::UserRole).toString();
            if (list_->item(row)->checkState() == Qt::Checked && !path.isEmpty())
                files << path;
        }
        return files;
    }
    /// Returns its item, which a maze that is listed already keeps.
    QListWidgetItem* offer(const QString& name, const Design& design, Qt::CheckState state,
                           const QString& path = {})
    {
        const QString title = toQt(titleOf(design));
        auto item =
            std::make_unique<QListWidgetItem>(title.isEmpty() ? name : tr("%1 (%2)").arg(title, name));
        item->setData(Qt::UserRole, path);
        try {
            checkVectorSize(design);
            BookMaze maze = ownBookMaze(design);
            const auto same = std::ranges::find_if(
                own_, [&maze](const auto& other) { return other && other->design == maze.design; });
            if (same != own_.end()) {
                QListWidgetItem* listed = list_->item(static_cast<int>(same - own_.begin()));
                if (state == Qt::Checked)
                    listed->setCheckState(state);
                return listed;
            }
            own_.emplace_back(std::move(maze));
            item->setCheckState(state);
        } catch (const Error& error) {
            own_.emplace_back();
            item->setText(tr("%1: %2").arg(name, toQt(error.what())));
            item->setFlags({});
        }
        list_->addItem(item.release());
        return list_->item(list_->count() - 1);
    }

    void addFiles(const QStringList& paths)
    {
        for (const QString& path : paths) {
            try {
                if (QFileInfo::exists(path))
                    offer(QFileInfo(path).fileName(), readDesignFile(toPath(path)).design, Qt::Checked, path);
            } catch (const Error& error) {
                tell(this, tr("%1 cannot be read.").arg(QFileInfo(path).fileName()),
                     describeWithPlace(error));
            }
        }
    }

    static QString warningOn(const BookChoice& book)
    {
        double finest = finestRoom;
        for (const BookMaze& maze : book.own) {
            const QSizeF rooms = frameOf(maze.design, true).size();
            const QSizeF space(book.options.space.x, book.options.space.y);
            const double width = std::max(rooms.scaled(space, Qt::KeepAspectRatio).width(),
                                          rooms.scaled(space.transposed(), Qt::KeepAspectRatio).width());
            finest = std::min(finest, width / rooms.width());
        }
        return finest < finestRoom ? tr("\n\nOne of your own has rooms only %L1 mm wide on this paper.")
                                         .arg(finest, 0, 'f', 1)
                                   : QString();
    }

    void chooseFiles()
    {
        addFiles(QFileDialog::getOpenFileNames(this, tr("Add Mazes"), {},
                                               tr("Mazes (*.maze *.txt);;All files (*)")));
        refresh();
    }

    void startPreview() override
    {
        const BookChoice book = choice();
        const int mazes = book.options.count + static_cast<int>(book.own.size());
        if (mazes == 0)
            throw Error(tr("a book needs at least one maze").toStdString());
        const BookPages pages(book.paper, book.title);
        pages.checkTitles(book.own);
        const QString onLines = pages.warningOnLines(book.own);
        setRemark(tr("%L1 pages: a maze on each, from easy to hard, and then the answers. The same seed "
                     "gives the same book.")
                      .arg(pages.count(static_cast<std::size_t>(mazes))) +
                  warningOn(book) +
                  (onLines.isEmpty() ? onLines : QStringLiteral("\n\n") + asSentence(onLines.toStdString())));
        work().start(
            [book, pages](Progress progress) {
                // The easiest and the hardest are enough to show what a first page looks like.
                BookOptions first = book.options;
                first.count = std::min(first.count, 2);
                constexpr int height = 900;
                return pages.preview(planBook(first, book.own, progress), pages.pageOf(0), height);
            },
            [this](QImage image) { preview_->setContent(std::move(image)); });
    }

    QLineEdit* title_;
    QSpinBox* count_ = nullptr;
    QComboBox* grid_;
    PaperBox* paper_;
    QSpinBox* seed_ = nullptr;
    QListWidget* list_;
    std::vector<std::optional<BookMaze>> own_; ///< One for each row of the list.
    QList<const QListWidgetItem*> itemsOfTabs_;
    DesignPreview* preview_;
};

} // namespace

std::optional<BookChoice> askForBook(QWidget* parent, Jobs& jobs, const QList<OpenMaze>& offered)
{
    BookDialog dialog(parent, jobs, offered);
    return dialog.isAcceptedByUser() ? std::optional(dialog.choice()) : std::nullopt;
}

} // namespace mazewright
