#include "ui/classroom/class_marking.h"

#include "core/io/reading.h"
#include "core/model/words.h"
#include "ui/system/qt_text.h"

namespace mazewright {

Marks unmarked(const std::exception& why)
{
    const auto* damage = dynamic_cast<const ReadError*>(&why);
    const std::string place = damage != nullptr ? concat("line ", damage->position().line, ": ") : "";
    return Marks::of("The hand-in", {Verdict::notJudged, asSentence(place + why.what()).toStdString()});
}

Marks Marker::mark(const Submission& submission, Progress progress)
{
    if (submission.kind == Submission::Kind::Nothing)
        return Marks::of("The hand-in", {Verdict::notJudged, submission.doubt.toStdString()});
    if (submission.kind == Submission::Kind::Log)
        return markLog(readStepLog(contentOfFile(toPath(submission.path), progress),
                                   QFileInfo(submission.path).fileName().toStdString(), progress),
                       options_.log, progress);
    if (python_.isEmpty())
        python_ = pythonFor(folder_, options_.program, progress);
    Marks marks = markProgram(submission.path, python_, options_.program, progress);
    if (!submission.doubt.isEmpty())
        marks.checks.push_back({"The hand-in", {Verdict::notJudged, submission.doubt.toStdString()}});
    return marks;
}

std::vector<MarkedWork> Marker::markAll(const QList<Submission>& submissions, Progress progress)
{
    std::vector<MarkedWork> marked;
    for (const Submission& submission : submissions) {
        progress.report(std::ssize(marked), submissions.size());
        try {
            marked.push_back({submission, mark(submission, progress)});
        } catch (const PythonMissing&) {
            throw;
        } catch (const Error& error) {
            marked.push_back({submission, unmarked(error)});
        }
    }
    return marked;
}

} // namespace mazewright
