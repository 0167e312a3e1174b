#include "core/text/scanning.h"
#include "ui/editor/workspace.h"
#include "ui/features/reviewer.h"
#include "ui/panels/panels.h"
#include "ui/system/qt_text.h"
#include "ui/widgets/appearance.h"

#include <QAbstractListModel>
#include <QListView>

namespace mazewright {
namespace {

/// Reads the marks' own lines, since a log may have a million.
class SourceModel : public QAbstractListModel {
public:
    void setMarks(std::shared_ptr<const Marks> marks)
    {
        if (marks == marks_)
            return;
        beginResetModel();
        marks_ = std::move(marks);
        endResetModel();
    }

    void light(std::vector<int> lines, const QColor& colour)
    {
        lit_ = std::move(lines);
        colour_ = colour;
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() || !marks_ ? 0 : static_cast<int>(marks_->source.lines.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        const int number = index.row() + 1;
        if (role == Qt::BackgroundRole && std::ranges::count(lit_, number) > 0)
            return colour_;
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        constexpr std::size_t longest = 300;
        QString text = toQt(
            std::string_view(marks_->source.lines[static_cast<std::size_t>(index.row())]).substr(0, longest));
        if (role == Qt::ToolTipRole)
            return QStringLiteral("<pre>%1</pre>").arg(text.trimmed().toHtmlEscaped());
        // Half the usual indent leaves the more room for the code.
        text.replace(u'\t', QStringLiteral("    "));
        text.remove(0, static_cast<qsizetype>(indentOf(text.toStdString()) / 2));
        return QString::number(number).rightJustified(QString::number(rowCount({})).size()) + u' ' + text;
    }

private:
    std::shared_ptr<const Marks> marks_;
    std::vector<int> lit_;
    QColor colour_;
};

class SourcePanel : public QListView {
    Q_DECLARE_TR_FUNCTIONS(SourcePanel)

public:
    explicit SourcePanel(Workspace& workspace) : workspace_(workspace)
    {
        setObjectName("source");
        setAccessibleName(tr("The student's file"));
        setModel(&model_);
        setFont(fixedFont());
        setUniformItemSizes(true);
        setSelectionMode(NoSelection);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        // The arrow keys stay with the player.
        setFocusPolicy(Qt::TabFocus);
        connect(&workspace, &Workspace::stateChanged, this, &SourcePanel::refresh);
        connect(&workspace, &Workspace::stepped, this, &SourcePanel::refresh);
    }

    [[nodiscard]] QSize minimumSizeHint() const override
    {
        constexpr int letters = 56;
        return {letters * fontMetrics().averageCharWidth(), 0};
    }

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        QListView::resizeEvent(event);
        refresh();
    }

private:
    void refresh()
    {
        const Editor& editor = workspace_.current();
        const std::optional<Review>& review = reviewOf(editor);
        model_.setMarks(review ? review->marks : nullptr);
        if (!review || !review->marks->course || editor.watch() == nullptr)
            return;
        const Marks& marks = *review->marks;
        const Watch& watch = *editor.watch();
        const std::optional<SourceLine> wrong = marks.verdict().line;
        const bool showsFault =
            !watch.canAdvance() && marks.verdict().hasFailed() && wrong && wrong->file == marks.source.name;
        const std::vector<int> lines =
            showsFault         ? std::vector{wrong->number}
            : watch.step() > 0 ? marks.course->steps.at(static_cast<std::size_t>(watch.step()) - 1).lines
                               : std::vector<int>();
        const Theme& theme = themeFor(palette());
        model_.light(lines, withAlpha(showsFault ? theme.problem : theme.current, 80));
        viewport()->update();
        const auto isInSight = [this](int line) {
            return viewport()->rect().contains(visualRect(model_.index(line - 1)).bottomLeft());
        };
        if (!std::ranges::all_of(lines, isInSight))
            scrollTo(model_.index(lines[lines.size() / 2] - 1), PositionAtCenter);
    }

    Workspace& workspace_;
    SourceModel model_;
};

} // namespace

QWidget* makeSourcePanel(Workspace& workspace)
{
    return new SourcePanel(workspace);
}

} // namespace mazewright
