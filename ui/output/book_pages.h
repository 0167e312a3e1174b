#pragma once

#include "core/generate/book.h"
#include "ui/output/pages.h"

namespace mazewright {

/// A title page if there is a title, a maze on each page, and then the answers, four to a page.
class BookPages {
public:
    BookPages(const QPageSize& paper, QString title);

    /// For one maze, in millimetres.
    [[nodiscard]] Point space() const;
    /// Counted from 1, as the PDF and the printed numbers both have it.
    [[nodiscard]] int pageOf(std::size_t maze) const
    {
        return static_cast<int>(maze) + (title_.isEmpty() ? 1 : 2);
    }

    [[nodiscard]] int count(std::size_t mazes) const;

    /// Throws Error if no font has some letter of its title, or of theirs.
    void checkTitles(const std::vector<BookMaze>& mazes) const;
    /// What to tell the user if one of them has lines too fine to print, or else nothing.
    [[nodiscard]] QString warningOnLines(const std::vector<BookMaze>& mazes) const;
    /// Throws Error.
    void save(const std::filesystem::path& path, const std::vector<BookMaze>& mazes,
              Progress progress = {}) const;
    [[nodiscard]] QImage preview(const std::vector<BookMaze>& mazes, int page, int height) const;

private:
    [[nodiscard]] int firstAnswerPage(std::size_t mazes) const;
    /// In millimetres on the sheet.
    [[nodiscard]] QRectF bodyOf(int page) const;
    /// For one answer, without its heading.
    [[nodiscard]] QSizeF answerSpace() const;
    void paint(QPainter& painter, const QRectF& sheet, const std::vector<BookMaze>& mazes, int page) const;
    void paintAnswers(QPainter& painter, const std::vector<BookMaze>& mazes, int page) const;

    QPageLayout layout_;
    QString title_;
    double line_; ///< The height of a heading, in millimetres.
};

} // namespace mazewright
