#pragma once

#include "ui/dialogs/collection_dialogs.h"

#include <QHash>
#include <QObject>
#include <QPointer>

namespace mazewright {

class CollectionDocument;
class DocumentFiles;
class Editor;
class Workspace;

/// Makes, opens, saves and closes the collection, and shows its selected member in a tab.
///
/// That tab gives way to the next member unless it has been worked on, so leafing through a book leaves one
/// tab.
class CollectionFiles : public QObject {
    Q_OBJECT

public:
    using Question = std::optional<NewCollection> (*)(QWidget* parent, Jobs& jobs);

    CollectionFiles(Workspace& workspace, DocumentFiles& files);

    void create(Question ask);
    void open(const QString& path);
    /// With those of its members that have been changed in a tab. Returns whether all is saved.
    bool save();
    void saveAs();
    /// Settled tabs have been saved or discarded already, as the user chose.
    enum class Tabs : std::uint8_t { Unasked, Settled };
    /// Offers to save it if it needs that. Returns false if the user wants to go on working.
    bool mayClose(Tabs tabs = Tabs::Unasked);
    void close();

    /// Makes the symbols that were added or changed in the members' tabs known to all. Saving a member does
    /// so too.
    void shareLegends();

    /// The first that is selected. Returns its tab, if that is open by now.
    Editor* showMember();

private:
    void show(std::unique_ptr<CollectionDocument> document);
    void followCollection();
    void followSelection();
    void replaceShownTab(Editor* editor);
    void closeShownTab();
    void noteLegendOf(const Editor* editor);
    void shareLegendOf(const Editor* editor);
    bool saveMembers();
    bool saveList();

    Workspace& workspace_;
    DocumentFiles& files_;
    QString wanted_; ///< The member that is being opened to be shown.
    QPointer<Editor> shown_;
    QHash<const Editor*, Legend> legendsKnown_; ///< Each tab's, as the shared legend last took it.
};

} // namespace mazewright
