#pragma once

#include "tests/ui/window_fixture.h"
#include "ui/document/collection_document.h"

#include <QListView>
#include <QSpinBox>

namespace mazewright::test {

/// A window in which a book or a set of levels can be made.
class CollectionFixture : public WindowFixture {
protected:
    [[nodiscard]] CollectionDocument& collection() const { return *tabs().collection(); }
    [[nodiscard]] QListView& list() const { return part<QListView>("members"); }
    [[nodiscard]] QString fileOf(int row) const
    {
        return QString::fromStdU16String(collection().member(row).file.generic_u16string());
    }

    /// `command` is "new-book" or "new-set".
    void create(const char* command, int count, const Reply& fillIn = {})
    {
        expect({[=](QWidget& dialog) {
                    dialog.findChild<QSpinBox*>("count")->setValue(count);
                    dialog.findChild<QSpinBox*>("seed")->setValue(1);
                    if (fillIn)
                        fillIn(dialog);
                    press(dialog, "Create…");
                },
                naming(path("mine"))});
        choose(command);
    }

    void clickOnMember(int row)
    {
        const QModelIndex index = list().model()->index(row, 0);
        list().scrollTo(index);
        clickOn(*list().viewport(), list().visualRect(index).center());
        QCoreApplication::processEvents();
        waitForJobs();
    }
};

} // namespace mazewright::test
