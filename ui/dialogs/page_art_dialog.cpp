#include "ui/book/book_files.h"
#include "ui/dialogs/collection_dialogs.h"
#include "ui/dialogs/page_art_fields.h"
#include "ui/dialogs/preview_dialog.h"
#include "ui/widgets/design_preview.h"

namespace mazewright {
namespace {

class PageArtDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(PageArtDialog)

public:
    PageArtDialog(QWidget* parent, Jobs& jobs, const Collection& collection, const OpenFiles& open,
                  std::size_t number)
        : PreviewDialog(parent, jobs, tr("Pictures and Caption of Maze %1").arg(number + 1), tr("Change")),
          collection_(collection),
          open_(open),
          number_(number),
          fields_(
              new PageArtFields(form(), collection.members[number].art,
                                collection.book.showsStars ? tr("As its effort gives") : tr("Not shown"))),
          preview_(new DesignPreview)
    {
        addPreview(preview_);
        resize(860, 640);
        connect(fields_, &PageArtFields::edited, this, &PageArtDialog::refresh);
        refresh();
    }

    [[nodiscard]] PageArt art() const { return fields_->art(); }

private:
    void startPreview() override
    {
        Collection changed = collection_;
        changed.members[number_].art = art();
        work().start(
            [changed, open = open_, number = number_](Progress progress) {
                // The others only have to be there, for the numbers to be right.
                std::vector<BookPuzzle> puzzles(changed.members.size());
                puzzles[number] = puzzlesOf({.legend = changed.legend, .members = {changed.members[number]}},
                                            open, progress)
                                      .front();
                const Book book(changed, std::move(puzzles));
                if (const QString& trouble = book.puzzles[number].trouble; !trouble.isEmpty())
                    throw Error(trouble.toStdString());
                constexpr int height = 1100;
                return imageOfBookPage(book, book.order.pageOfMaze(number), height);
            },
            [this](QImage image) {
                setRemark(tr("A picture of your own is copied into the book's folder."));
                preview_->setContent(std::move(image));
            });
    }

    const Collection& collection_;
    const OpenFiles& open_;
    std::size_t number_;
    PageArtFields* fields_;
    DesignPreview* preview_;
};

} // namespace

std::optional<PageArt> askForPageArt(QWidget* parent, Jobs& jobs, const Collection& collection,
                                     const OpenFiles& open, int row)
{
    PageArtDialog dialog(parent, jobs, collection, open, static_cast<std::size_t>(row));
    return dialog.isAcceptedByUser() ? std::optional(dialog.art()) : std::nullopt;
}

} // namespace mazewright
