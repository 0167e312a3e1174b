#pragma once

#include "ui/classroom/class_marking.h"

#include <filesystem>

namespace mazewright {

/// The name of every check that anybody has, in the order of the assignment.
QStringList columnsOf(std::span<const MarkedWork> marked);
/// Nothing if that part was not tried.
std::optional<Grade> gradeIn(const Marks& marks, const QString& check);

/// Throws Error unless the name ends in .csv or .html.
void requireReportName(const std::filesystem::path& file);
/// A table of the class. As HTML it is followed by a page for each student. Throws Error.
void saveClassReport(const std::filesystem::path& file, std::span<const MarkedWork> marked,
                     Progress progress = {});

/// Each student's page in a file of its own, so that it can be sent to them alone.
std::vector<std::filesystem::path> feedbackFilesIn(const std::filesystem::path& folder,
                                                   std::span<const MarkedWork> marked);
void saveFeedbackPages(const std::filesystem::path& folder, std::span<const MarkedWork> marked,
                       Progress progress = {});

} // namespace mazewright
