#include "ui/dialogs/folder_field.h"

#include <QFileDialog>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace mazewright {

QLayout* gameFolderField(QLineEdit* folder)
{
    folder->setObjectName("folder");
    folder->setAccessibleName(QObject::tr("Folder"));
    auto* browse = new QToolButton;
    browse->setText(QObject::tr("Choose…"));
    QObject::connect(browse, &QToolButton::clicked, folder, [folder] {
        if (const QString chosen = QFileDialog::getExistingDirectory(
                folder->window(), QObject::tr("The Game's Folder"), folder->text());
            !chosen.isEmpty())
            folder->setText(QDir::toNativeSeparators(chosen));
    });
    auto* row = new QHBoxLayout;
    row->addWidget(folder);
    row->addWidget(browse);
    return row;
}

} // namespace mazewright
