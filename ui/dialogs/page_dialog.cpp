#include "core/edit/entrances.h"
#include "core/model/bridges.h"
#include "core/solve/solver.h"
#include "ui/dialogs/page_art_fields.h"
#include "ui/dialogs/preview_dialog.h"
#include "ui/dialogs/puzzle_dialogs.h"
#include "ui/import/picture_themes.h"
#include "ui/output/line_warnings.h"
#include "ui/output/missing_letters.h"
#include "ui/system/qt_text.h"
#include "ui/widgets/design_preview.h"
#include "ui/widgets/paper_box.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

class PageDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(PageDialog)

public:
    PageDialog(QWidget* parent, Jobs& jobs, std::shared_ptr<const Design> design)
        : PreviewDialog(parent, jobs, tr("Print or Save as PDF"), tr("Print…")),
          design_(std::move(design)),
          title_(new QLineEdit),
          paper_(remember(u"print/paperName"_s, new PaperBox)),
          orientation_(new QComboBox),
          font_(fontBox({})),
          preview_(new DesignPreview),
          isSolvable_(!shortestWay(*design_).empty())
    {
        const Maze* maze = mazeIn(*design_);
        title_->setObjectName("title");
        title_->setText(toQt(titleOf(*design_)));
        title_->setMaxLength(longestTitle);
        orientation_->addItems({tr("As suits the maze"), tr("Portrait"), tr("Landscape")});
        rememberRow(u"print/orientation"_s, orientation_);

        form().addRow(tr("&Title"), title_);
        art_ = new PageArtFields(form(), {}, tr("Not shown"));
        connect(art_, &PageArtFields::edited, this, &PageDialog::refresh);
        remember(
            u"print/font"_s,
            [this](const QVariant& family) { font_->setCurrentIndex(std::max(0, font_->findData(family))); },
            [this] { return font_->currentData(); });
        form().addRow(tr("&Font"), font_);
        form().addRow(tr("Pa&per"), paper_);
        form().addRow(tr("&Orientation"), orientation_);
        margin_ = remember(u"print/margin"_s, addNumber(tr("&Margins"), qRound(PageSetup().margin), 0,
                                                        qRound(PageSetup::widestMargin), tr(" mm")));
        weight_ =
            remember(u"print/wallWeight"_s, addNumber(tr("&Wall weight"), qRound(defaultWallWeight * 100), 1,
                                                      60, tr("% of a room")));
        rounded_ = addOption("rounded", tr("&Rounded walls"), false, hasSquareRooms(*design_));
        corridors_ = addOption("corridors", tr("&Corridors with gaps between"), false,
                               hasSquareRooms(*design_) && !hasBridges(*design_));
        black_ = addOption("black", tr("&Black only"), false, maze != nullptr);
        entrances_ = addOption("entrances", tr("Open an &entrance and an exit"), true,
                               maze != nullptr && !hasEntrances(*maze) && !markersAtGaps(*maze) &&
                                   maze->markers().start);
        answer_ = addOption("answer", tr("&Answer on a second page"), true, isSolvable_);
        form().setRowVisible(weight_, maze != nullptr);
        addPreview(preview_);
        addAlternative(tr("&Save as PDF…"));
        resize(1000, 600);

        follow({title_, font_, paper_, orientation_, margin_, weight_, rounded_, corridors_, black_,
                entrances_, answer_});
    }

    /// Throws Error.
    [[nodiscard]] PageChoice choice() const
    {
        const auto isOn = [this](QCheckBox* box) { return form().isRowVisible(box) && box->isChecked(); };
        RenderOptions options{.answer = isOn(answer_) ? Answer::OnSecondPage : Answer::Hidden,
                              .look = {weight_->value() / 100.0, isOn(rounded_), isOn(black_)},
                              .page = {paper_->paper(), static_cast<double>(margin_->value())},
                              .title = title_->text().simplified()};
        options.look.showsCorridors = isOn(corridors_);
        options.decorate(decorator_.decorationOf(art_->art()));
        options.font = font_->currentData().toString();
        if (orientation_->currentIndex() > 0)
            options.page.orientation =
                orientation_->currentIndex() == 1 ? QPageLayout::Portrait : QPageLayout::Landscape;
        return {options, isOn(entrances_), tookAlternative() ? PageTarget::Pdf : PageTarget::Printer};
    }

private:
    QCheckBox* addOption(const char* key, const QString& text, bool usually, bool applies)
    {
        QCheckBox* box = remember(u"print/"_s + QLatin1StringView(key), addBox(text, usually));
        box->setObjectName(key);
        form().setRowVisible(box, applies);
        return box;
    }

    [[nodiscard]] QString remarkOn(const PageChoice& wanted) const
    {
        const Design printed = wanted.printed(*design_);
        const double corridor =
            roomWidthOnPages(printed, wanted.options, pageLayoutFor(printed, wanted.options));
        const QString warning = warningOnLines(printed, wanted.options, RenderingKind::Pdf);
        QStringList remarks{
            isSolvable_ ? tr("Rooms come out about %L1 mm wide.").arg(corridor, 0, 'f', corridor < 10 ? 1 : 0)
                        : tr("This maze has no solution: no path leads from the start to a goal.")};
        if (!warning.isEmpty())
            remarks << asSentence(warning.toStdString());
        else if (isSolvable_ && corridor < finestRoom)
            remarks << tr("That is narrow for a pencil: try larger paper, or fewer rooms.");
        return remarks.join(u' ');
    }

    void startPreview() override
    {
        const PageChoice wanted = choice();
        checkLetters(wanted.options.title.value() + wanted.options.caption);
        setRemark(remarkOn(wanted));
        work().start(
            [design = design_, wanted](Progress progress) {
                constexpr int height = 1100;
                return previewOfPages(wanted.printed(*design), wanted.options, height, progress);
            },
            [this](QImage image) { preview_->setContent(std::move(image)); });
    }

    std::shared_ptr<const Design> design_;
    QLineEdit* title_;
    PaperBox* paper_;
    QComboBox* orientation_;
    QComboBox* font_;
    PageArtFields* art_ = nullptr;
    mutable Decorator decorator_;
    QSpinBox* margin_ = nullptr;
    QSpinBox* weight_ = nullptr;
    QCheckBox* rounded_ = nullptr;
    QCheckBox* corridors_ = nullptr;
    QCheckBox* black_ = nullptr;
    QCheckBox* entrances_ = nullptr;
    QCheckBox* answer_ = nullptr;
    DesignPreview* preview_;
    bool isSolvable_;
};

} // namespace

Design PageChoice::printed(Design design) const
{
    if (addsEntrances && isMaze(design))
        openEntrances(asMaze(design));
    return design;
}

std::optional<QString> askForTitle(QWidget* parent, const QString& title)
{
    FormDialog dialog(parent, PageDialog::tr("Title"), PageDialog::tr("Set Title"));
    auto* field = new QLineEdit(title);
    field->setMaxLength(longestTitle);
    field->setMinimumWidth(field->fontMetrics().averageCharWidth() * 40);
    field->selectAll();
    dialog.form().addRow(PageDialog::tr("&Title"), field);
    dialog.setRemark(PageDialog::tr("It heads the maze's page, in print and in a book."));
    field->setFocus();
    return dialog.isAcceptedByUser() ? std::optional(field->text().simplified()) : std::nullopt;
}

std::optional<PageChoice> askForPage(QWidget* parent, Jobs& jobs, std::shared_ptr<const Design> design)
{
    // On A3 its rooms would be under a millimetre wide.
    constexpr int longestSide = 300;
    if (const Point span = tilingOf(*design).extent().high; std::max(span.x, span.y) > longestSide)
        throw Error(
            PageDialog::tr("Rooms this small would not show on paper. Use File > Export Picture or Web Page.")
                .toStdString());
    PageDialog dialog(parent, jobs, std::move(design));
    return dialog.isAcceptedByUser() ? std::optional(dialog.choice()) : std::nullopt;
}

} // namespace mazewright
