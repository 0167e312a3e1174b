#include "ui/book/book_files.h"
#include "ui/dialogs/book_fields.h"
#include "ui/dialogs/collection_dialogs.h"
#include "ui/dialogs/preview_dialog.h"
#include "ui/import/picture_themes.h"
#include "ui/system/qt_text.h"
#include "ui/widgets/design_preview.h"
#include "ui/widgets/problem_list.h"

#include <QLabel>
#include <QScreen>
#include <QShortcut>
#include <QSlider>
#include <QToolButton>

namespace mazewright {
namespace {

using SharedPuzzles = std::shared_ptr<const std::vector<BookPuzzle>>;
using SharedBook = std::shared_ptr<const Book>;

/// The settings of a book, beside its real pages and what a printer would object to.
class BookDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(BookDialog)

public:
    BookDialog(QWidget* parent, Jobs& jobs, const Collection& collection, const OpenFiles& open,
               std::optional<int> row)
        : PreviewDialog(parent, jobs, tr("Pages and Cover"), tr("&Save as PDF…")),
          original_(collection),
          firstRow_(row),
          painting_(
              jobs,
              {.owner = this,
               .failed = [this](const std::exception& error) { preview_->setContent(describe(error)); }}),
          checking_(jobs, {.owner = this,
                           .failed = [this](const std::exception& error) { setRemark(describe(error)); }}),
          fields_(new BookFields(collection.book)),
          faultList_(new ProblemListWidget),
          preview_(new DesignPreview),
          slider_(new QSlider(Qt::Horizontal)),
          place_(new QLabel)
    {
        fields_->setFixedWidth(fontMetrics().averageCharWidth() * 52);
        faultList_->setFixedWidth(fields_->width());
        form().addRow(fields_);
        form().addRow(faultList_);
        form().setRowVisible(faultList_, false);
        addPreview(makeLeaves());
        addAlternative(tr("&Keep Settings"));
        setWindowFlag(Qt::WindowMaximizeButtonHint);
        resize(QSize(1400, 860).boundedTo(screen()->availableSize() - QSize(40, 60)));

        connect(fields_, &BookFields::edited, this, &BookDialog::refresh);
        connect(fields_, &BookFields::currentChanged, this, &BookDialog::turnToSettings);
        connect(faultList_, &QListWidget::currentRowChanged, this, &BookDialog::turnToFault);
        setRefusal(tr("Reading the mazes…"));
        checking_.start(
            [collection, open](Progress progress) {
                return std::make_shared<const std::vector<BookPuzzle>>(puzzlesOf(collection, open, progress));
            },
            [this](SharedPuzzles puzzles) {
                puzzles_ = std::move(puzzles);
                refresh();
            });
    }

    [[nodiscard]] BookChoice choice() const
    {
        BookChoice chosen{original_};
        chosen.collection.book = fields_->settings();
        const std::string& theme = fields_->settings().theme;
        for (std::size_t number = 0; theme != original_.book.theme && number < original_.members.size();
             ++number)
            chosen.collection.members[number].art.theme = themeOfMember(theme, number);
        if (!tookAlternative())
            chosen.output =
                fields_->wantsCover() ? BookChoice::Output::PagesAndCover : BookChoice::Output::Pages;
        return chosen;
    }

    void accept() override
    {
        if (tookAlternative() || faults_.empty() || faults_.front().kind != BookFault::Kind::Unprintable) {
            PreviewDialog::accept();
            return;
        }
        faultList_->setCurrentRow(0);
        setRemark(tr("No PDF can be written until the errors above are mended."));
    }

private:
    QWidget* makeLeaves()
    {
        auto* leaves = new QWidget;
        auto* row = new QHBoxLayout;
        const auto addTurner = [&](Qt::ArrowType arrow, const QString& name, Qt::Key key, int step) {
            auto* button = new QToolButton;
            button->setArrowType(arrow);
            button->setAccessibleName(name);
            button->setToolTip(tr("%1 (%2)").arg(name, QKeySequence(key).toString(QKeySequence::NativeText)));
            button->setAutoRepeat(true);
            const auto turn = [this, step] { slider_->setValue(slider_->value() + step); };
            connect(button, &QToolButton::clicked, this, turn);
            connect(new QShortcut(key, this), &QShortcut::activated, this, turn);
            row->addWidget(button);
        };
        addTurner(Qt::LeftArrow, tr("Turn back"), Qt::Key_PageUp, -1);
        addTurner(Qt::RightArrow, tr("Turn over"), Qt::Key_PageDown, 1);
        slider_->setAccessibleName(tr("Pages shown"));
        slider_->setPageStep(1);
        slider_->setMaximum(0);
        place_->setObjectName("place");
        place_->setMinimumWidth(
            fontMetrics().horizontalAdvance(tr("Pages %1–%2 of %3").arg(888).arg(888).arg(888)));
        row->addWidget(slider_, 1);
        row->addWidget(place_);
        auto* layout = new QVBoxLayout(leaves);
        layout->setContentsMargins({});
        layout->addWidget(preview_, 1);
        layout->addLayout(row);
        connect(slider_, &QSlider::valueChanged, this, &BookDialog::showOpening);
        return leaves;
    }

    void startPreview() override
    {
        if (!puzzles_)
            return;
        checking_.cancel();
        work().start(
            [collection = choice().collection, puzzles = puzzles_](Progress) {
                return std::make_shared<const Book>(collection, *puzzles);
            },
            [this](const SharedBook& book) {
                book_ = book;
                slider_->setMaximum(countOpenings(*book) - 1);
                if (const auto row = std::exchange(firstRow_, std::nullopt))
                    slider_->setValue(openingOf(book->order.pageOfMaze(static_cast<std::size_t>(*row))));
                showOpening();
                faults_.clear();
                setRemark(tr("Checking…"));
                checking_.start([book](Progress progress) { return checkBook(*book, progress); },
                                [this](std::vector<BookFault> faults) { showFaults(std::move(faults)); });
            });
    }

    void showOpening()
    {
        const int opening = slider_->value();
        const int pages = book_->order.count();
        const int first = std::max(1, 2 * opening - 2);
        const int last = std::min(pages, 2 * opening - 1);
        place_->setText(opening == 0    ? tr("Cover")
                        : first == last ? tr("Page %1 of %2").arg(first).arg(pages)
                                        : tr("Pages %1–%2 of %3").arg(first).arg(last).arg(pages));
        const int height = qRound(1.5 * screen()->size().height() * devicePixelRatioF());
        painting_.start(
            [book = book_, opening, height](Progress) { return imageOfOpening(*book, opening, height); },
            [this](QImage image) { preview_->setContent(std::move(image)); });
    }

    void showFaults(std::vector<BookFault> faults)
    {
        faults_ = std::move(faults);
        const QSignalBlocker quiet(faultList_);
        faultList_->clear();
        for (const BookFault& fault : faults_)
            faultList_->addProblem(asSentence(fault.text().toStdString()),
                                   fault.kind == BookFault::Kind::Unprintable ? Severity::Error
                                                                              : Severity::Warning);
        form().setRowVisible(faultList_, !faults_.empty());
        setRemark(faults_.empty() ? tr("%L1 pages. They keep the rules of print on demand that Mazewright "
                                       "knows: size, margins, lines, type and pictures.")
                                        .arg(book_->order.count())
                                  : tr("Choose a line to turn to its page."));
    }

    /// So that what is being set can be seen.
    void turnToSettings(int tab)
    {
        if (!book_ || book_->puzzles.empty())
            return;
        const int firstMaze = openingOf(book_->order.pageOfMaze(0));
        switch (static_cast<BookFields::Tab>(tab)) {
        case BookFields::Tab::Front:
            slider_->setValue(openingOf(1));
            break;
        case BookFields::Tab::Mazes:
            slider_->setValue(std::max(slider_->value(), firstMaze));
            break;
        case BookFields::Tab::Cover:
            slider_->setValue(openingOf(BookFault::cover));
        }
    }

    void turnToFault(int row)
    {
        if (row < 0 || row >= std::ssize(faults_))
            return;
        if (const std::optional<int> page = faults_[static_cast<std::size_t>(row)].page)
            slider_->setValue(openingOf(*page));
    }

    const Collection& original_;
    std::optional<int> firstRow_;
    LatestJob painting_;
    LatestJob checking_;
    SharedPuzzles puzzles_;
    SharedBook book_;
    std::vector<BookFault> faults_;
    BookFields* fields_;
    ProblemListWidget* faultList_;
    DesignPreview* preview_;
    QSlider* slider_;
    QLabel* place_;
};

} // namespace

std::optional<BookChoice> askAboutBook(QWidget* parent, Jobs& jobs, const Collection& collection,
                                       const OpenFiles& open, std::optional<int> row)
{
    BookDialog dialog(parent, jobs, collection, open, row);
    return dialog.isAcceptedByUser() ? std::optional(dialog.choice()) : std::nullopt;
}

} // namespace mazewright
