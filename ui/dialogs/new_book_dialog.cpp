#include "core/generate/book.h"
#include "core/tiling/tilings.h"
#include "ui/book/book_files.h"
#include "ui/book/book_planning.h"
#include "ui/dialogs/book_fields.h"
#include "ui/dialogs/collection_dialogs.h"
#include "ui/dialogs/preview_dialog.h"
#include "ui/dialogs/puzzle_dialogs.h"
#include "ui/output/missing_letters.h"
#include "ui/widgets/design_preview.h"
#include "ui/widgets/paper_box.h"
#include "ui/widgets/widgets.h"

#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

std::vector<Design> mazesOfNewBook(const BookSettings& settings, const BookPlan& plan, Progress progress)
{
    if (settings.ages)
        return planForAges(settings, plan, progress);
    const QSizeF space = BookLayout(settings).mazeSpace();
    std::vector<Design> designs;
    std::ranges::transform(
        planBook({plan.count, plan.grid, plan.seed, {space.width(), space.height()}}, {}, progress),
        std::back_inserter(designs), &BookMaze::design);
    return designs;
}

class NewBookDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(NewBookDialog)

public:
    NewBookDialog(QWidget* parent, Jobs& jobs)
        : PreviewDialog(parent, jobs, tr("New Book"), tr("Create…")),
          title_(new QLineEdit(tr("Mazes"))),
          ages_(agesBox(Ages::FourToSix)),
          pictures_(bookThemeBox({})),
          grid_(comboOf(tilings(), tr("Grid"))),
          paper_(new PaperBox),
          preview_(new DesignPreview)
    {
        title_->setObjectName("title");
        title_->setMaxLength(longestTitle);
        title_->selectAll();
        grid_->setObjectName("grid");
        grid_->insertItem(0, tr("All that suit the readers"));
        grid_->setCurrentIndex(0);
        // A4 is no usual size of a printed book.
        paper_->setEditText(u"Letter"_s);
        remember(u"book/paperName"_s, paper_);
        rememberRow(u"book/readers"_s, ages_);

        form().addRow(tr("&Title"), title_);
        form().addRow(tr("&Readers"), ages_);
        count_ =
            remember(u"book/count"_s, addNumber(tr("&Mazes"), BookPlan().count, 0, BookOptions::mostMazes));
        count_->setObjectName("count");
        form().addRow(tr("P&ictures"), pictures_);
        form().addRow(tr("&Grid"), grid_);
        form().addRow(tr("&Paper"), paper_);
        seed_ = addSeed();
        addPreview(preview_);
        resize(860, 600);

        const auto suitPictures = [this] {
            pictures_->setCurrentIndex(pictures_->findData(toQt(usualSettings().theme)));
        };
        suitPictures();
        connect(ages_, &QComboBox::currentIndexChanged, this, suitPictures);
        follow({title_, ages_, count_, pictures_, grid_, paper_, seed_});
    }

    [[nodiscard]] NewCollection choice() const
    {
        const BookSettings book = settings();
        static const QRegularExpression signs(u"[^\\w ]"_s, QRegularExpression::UseUnicodePropertiesOption);
        const QString name = toQt(book.title).remove(signs).simplified();
        return {
            {.book = book}, name.isEmpty() ? tr("book") : name, [book, wanted = plan()](Progress progress) {
                return NewCollection::Made{mazesOfNewBook(book, wanted, progress)};
            }};
    }

private:
    [[nodiscard]] BookSettings usualSettings() const
    {
        const std::optional<Ages> ages = chosenAges(*ages_);
        return ages ? usualSettingsFor(*ages) : BookSettings();
    }

    [[nodiscard]] BookSettings settings() const
    {
        BookSettings book = usualSettings();
        book.title = title_->text().simplified().toStdString();
        book.theme = chosenId(*pictures_);
        book.paper = paper_->currentText().toStdString();
        return book;
    }

    [[nodiscard]] BookPlan plan() const
    {
        return {count_->value(), chosenId(*grid_).empty() ? nullptr : &tilingNamed(chosenId(*grid_)),
                static_cast<std::uint64_t>(seed_->value())};
    }

    void startPreview() override
    {
        checkLetters(title_->text());
        setRemark(count_->value() == 0
                      ? tr("The book begins empty, for mazes of your own.")
                      : tr("The book begins with a page like this, and each maze is a little harder than the "
                           "last. Afterwards you can change any page, and add mazes of your own."));
        BookPlan first = plan();
        first.count = 1;
        work().start(
            [chosen = settings(), first](Progress progress) {
                const Book book({.book = chosen, .members = bookMembers({std::filesystem::path()}, chosen)},
                                {puzzleOf(mazesOfNewBook(chosen, first, progress).front(), progress)});
                constexpr int height = 1000;
                return imageOfBookPage(book, book.order.pageOfMaze(0), height);
            },
            [this](QImage image) { preview_->setContent(std::move(image)); });
    }

    QLineEdit* title_;
    QComboBox* ages_;
    QSpinBox* count_ = nullptr;
    QComboBox* pictures_;
    QComboBox* grid_;
    PaperBox* paper_;
    QSpinBox* seed_ = nullptr;
    DesignPreview* preview_;
};

} // namespace

std::optional<NewCollection> askForNewBook(QWidget* parent, Jobs& jobs)
{
    NewBookDialog dialog(parent, jobs);
    return dialog.isAcceptedByUser() ? std::optional(dialog.choice()) : std::nullopt;
}

} // namespace mazewright
