#include "ui/dialogs/help.h"

#include "ui/system/shortcuts.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMenuBar>
#include <QPushButton>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QVBoxLayout>

namespace mazewright {
namespace {

class HelpBrowser : public QTextBrowser {
    Q_DECLARE_TR_FUNCTIONS(HelpBrowser)

public:
    /// The one that belongs to `window`, shown and in front.
    static HelpBrowser& of(QWidget* window)
    {
        auto* dialog = window->findChild<QDialog*>(QStringLiteral("help"));
        if (dialog == nullptr)
            dialog = makeDialog(window);
        dialog->show();
        dialog->raise();
        return dynamic_cast<HelpBrowser&>(*dialog->findChild<QTextBrowser*>());
    }

    QVariant loadResource(int type, const QUrl& name) override
    {
        constexpr int widest = 700;
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        QImage image = QImage::fromData(resource.toByteArray());
        image = image.scaledToWidth(qRound(std::min(widest, image.width()) * devicePixelRatioF()),
                                    Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatioF());
        return image;
    }

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override
    {
        // Qt's Markdown reader would have the page laid out again for each piece that it adds.
        document()->setLayoutEnabled(false);
        QTextBrowser::doSetSource(name, type);
        document()->setLayoutEnabled(true);
        scrollToAnchor(name.fragment());
    }

private:
    static QDialog* makeDialog(QWidget* window)
    {
        auto* dialog = new QDialog(window);
        dialog->setObjectName("help");
        dialog->setWindowTitle(tr("Mazewright Help"));
        dialog->resize(800, 620);
        auto* browser = new HelpBrowser;
        browser->setOpenExternalLinks(true);
        browser->document()->setDocumentMargin(20);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        QPushButton* back = buttons->addButton(tr("&Back"), QDialogButtonBox::ResetRole);
        back->setEnabled(false);
        connect(back, &QPushButton::clicked, browser, &QTextBrowser::backward);
        connect(browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
        connect(browser, &QTextBrowser::sourceChanged, browser, &HelpBrowser::giveRoom);
        connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::close);
        auto* layout = new QVBoxLayout(dialog);
        layout->addWidget(browser);
        layout->addWidget(buttons);
        return dialog;
    }

    /// Qt's Markdown reader sets headings and tables very tight.
    void giveRoom()
    {
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextBlockFormat format = block.blockFormat();
            if (format.headingLevel() > 1) {
                format.setTopMargin(20);
                format.setBottomMargin(6);
                QTextCursor(block).setBlockFormat(format);
            }
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setCellPadding(4);
                format.setBorderCollapse(true);
                format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                format.setBorderBrush(palette().mid());
                table->setFormat(format);
            }
        }
    }
};

QString row(const QString& what, const QString& keys)
{
    return QStringLiteral("<tr><td width='380'>%1</td><td>%2</td></tr>")
        .arg(what.toHtmlEscaped(), keys.toHtmlEscaped());
}

QString table(const QString& title, const QString& rows)
{
    return rows.isEmpty() ? QString()
                          : QStringLiteral("<h3>%1</h3><table cellpadding='2'>%2</table>").arg(title, rows);
}

QString rowsOf(const QMenu& menu, const QString& prefix = {})
{
    QString rows;
    for (const QAction* action : menu.actions()) {
        if (const QMenu* inner = QMenu::menuInAction(action))
            rows += rowsOf(*inner, action->iconText() + u' ');
        else if (!action->shortcut().isEmpty())
            rows += row(prefix + action->iconText(), shortcut::nameOf(action->shortcut()));
    }
    return rows;
}

} // namespace

void showManual(QWidget* window, const QString& page)
{
    HelpBrowser& browser = HelpBrowser::of(window);
    const QUrl source(QStringLiteral("qrc:/docs/") + page);
    if (browser.source() == source)
        browser.reload();
    else
        browser.setSource(source);
}

void showShortcuts(QWidget* window, const QMenuBar& menus)
{
    QString html =
        table(HelpBrowser::tr("On the canvas"),
              row(HelpBrowser::tr("Move the pointer"), HelpBrowser::tr("Arrow keys")) +
                  row(HelpBrowser::tr("Click"), HelpBrowser::tr("Space or Enter")) +
                  row(HelpBrowser::tr("Drag"), HelpBrowser::tr("Shift+arrow keys")) +
                  row(HelpBrowser::tr("Draw a straight line"), HelpBrowser::tr("Shift+drag")) +
                  row(HelpBrowser::tr("Scroll"), HelpBrowser::tr("Wheel, or right or middle drag")) +
                  row(HelpBrowser::tr("Zoom about the pointer"),
                      shortcut::nameOf(Qt::ControlModifier, HelpBrowser::tr("wheel, or pinch"))));
    for (const QAction* action : menus.actions())
        html += table(action->iconText(), rowsOf(*QMenu::menuInAction(action)));
    html += table(HelpBrowser::tr("In no menu"),
                  row(HelpBrowser::tr("New Shape or Name"), shortcut::nameOf(shortcut::newShape())) +
                      row(HelpBrowser::tr("Change the command that starts your game"),
                          shortcut::nameOf(shortcut::changeGameCommand())));
    HelpBrowser::of(window).setHtml(html);
}

} // namespace mazewright
