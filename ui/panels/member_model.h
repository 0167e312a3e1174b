#pragma once

#include "core/collection/members.h"
#include "ui/document/jobs.h"

#include <QAbstractListModel>
#include <QIcon>
#include <QTimer>

namespace mazewright {

class Workspace;

/// The members of the open collection, each with a thumbnail and its figures.
///
/// A member is read only once a view asks for its row, in the background, and the latest asked for comes
/// first. So a long list scrolls at once, and fills in where it stops.
class MemberModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int thumbnailSide = 76;

    MemberModel(Workspace& workspace, QObject* parent);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }

private:
    struct Card {
        QIcon thumbnail;
        QString size;
        QString figures;
        QStringList problems;
        QString version; ///< Of what it was made from.
        bool isStale = false;
    };

    void followCollection();
    void reset();
    [[nodiscard]] QString versionOf(const std::filesystem::path& file) const;
    void markStaleCards();
    void ask(const std::filesystem::path& file) const;
    void readNext();
    void keep(const std::filesystem::path& file, Card card);
    [[nodiscard]] QString headingOf(int row) const;

    Workspace& workspace_;
    std::vector<std::filesystem::path> files_; ///< By row.
    std::vector<int> pages_;                   ///< Likewise, for a book.
    std::optional<Legend> legend_;
    std::map<std::filesystem::path, Card> cards_;
    mutable std::vector<std::filesystem::path> wanted_; ///< The next to be read is last.
    mutable QTimer nextReading_;
    QTimer nextLook_;
    bool isReading_ = false;
};

} // namespace mazewright
