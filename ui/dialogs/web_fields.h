#pragma once

#include "ui/dialogs/form_dialog.h"
#include "ui/web/play_page.h"

namespace mazewright {

/// The tick that every dialog for a web page has.
QCheckBox* addBrowserBox(FormDialog& dialog);

struct CollectionPageChoice {
    WebAnswer answer = WebAnswer::LeftOut;
    bool opensBrowser = false;
};
/// Nothing if the user cancels.
std::optional<CollectionPageChoice> askForCollectionPage(QWidget* parent);

} // namespace mazewright
