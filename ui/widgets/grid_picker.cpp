#include "ui/widgets/grid_picker.h"

#include "core/generate/generator.h"
#include "core/tiling/tilings.h"
#include "ui/paint/board_view.h"
#include "ui/paint/shapes.h"
#include "ui/system/qt_text.h"
#include "ui/widgets/appearance.h"

#include <QFormLayout>
#include <QToolButton>

namespace mazewright {
namespace {

constexpr int samplePoints = 80;

QPixmap sampleOf(const TilingKind& kind, const QWidget& button)
{
    constexpr int rows = 4;
    Maze maze = blankMaze(kind, {rows, qRound(rows * kind.colsPerRow)});
    generate(maze, {.seed = 3});
    BoardView view(maze, themeFor(button.palette()));
    view.medium = Medium::Vector;

    QPixmap pixmap(QSize(samplePoints, samplePoints) * button.devicePixelRatioF());
    pixmap.setDevicePixelRatio(button.devicePixelRatioF());
    pixmap.fill(Qt::transparent);
    const QRectF board = toQt(view.tiling().extent().grown(0.3));
    const double scale = samplePoints / std::max(board.width(), board.height());
    view.wallWeight = 2 / scale;
    QPainter painter(&pixmap);
    painter.translate(samplePoints / 2.0, samplePoints / 2.0);
    painter.scale(scale, scale);
    painter.translate(-board.center());
    paintBoard(painter, view, board);
    painter.end();
    return pixmap;
}

} // namespace

GridPicker::GridPicker(QFormLayout& form) : QButtonGroup(&form)
{
    auto* row = new QHBoxLayout;
    form.addRow(row);
    for (const TilingKind* kind : tilings()) {
        auto* button = new QToolButton;
        button->setObjectName(toQt(concat("grid-", kind->id)));
        button->setText(toQt(kind->title));
        button->setIcon(sampleOf(*kind, *button));
        button->setIconSize({samplePoints, samplePoints});
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setCheckable(true);
        button->setChecked(kind == tilings().front());
        addButton(button, row->count());
        row->addWidget(button, 1);
    }
}

const TilingKind& GridPicker::chosen() const
{
    return *tilings()[static_cast<std::size_t>(checkedId())];
}

QString rowsLabel(const TilingKind& kind)
{
    const QString name = toQt(kind.rowName);
    return u'&' + name.left(1).toUpper() + name.mid(1) + u's';
}

} // namespace mazewright
