#include "ui/document/analyst.h"

#include "ui/document/document.h"

namespace mazewright {

using namespace std::chrono_literals;

Analyst::Analyst(const Document& document, Jobs& jobs) : document_(document), jobs_(jobs)
{
    pause_.setSingleShot(true);
    pause_.setInterval(150ms);
    connect(&pause_, &QTimer::timeout, this, &Analyst::analyseInBackground);
    connect(&document, &Document::changed, this, &Analyst::restart);
    restart();
}

bool Analyst::isInstant(const Document& document)
{
    constexpr std::int64_t instantCells = 20'000;
    return document.tiling().roomCount() <= instantCells;
}

void Analyst::setUse(Use use)
{
    if (std::exchange(use_, use) != use)
        restart();
}

void Analyst::setLevelClass(std::optional<LevelClass> levelClass)
{
    if (std::exchange(levelClass_, std::move(levelClass)) != levelClass_)
        restart();
}

void Analyst::setOverlays(Overlays overlays)
{
    if (std::exchange(overlays_, overlays) != overlays)
        restart();
}

void Analyst::restart()
{
    if (job_)
        job_->cancelled = true;
    if (isInstant(document_)) {
        pause_.stop();
        result_ = analyse(document_.design(), rulesFor(document_.design(), use_, levelClass_), overlays_);
        emit changed();
        return;
    }
    pause_.start();
    if (result_) {
        result_.reset();
        emit changed();
    }
}

void Analyst::analyseInBackground()
{
    job_ = jobs_.start(
        {.owner = this},
        [design = document_.snapshot(), rules = rulesFor(document_.design(), use_, levelClass_),
         overlays = overlays_](Progress progress) { return analyse(*design, rules, overlays, progress); },
        [this](Analysis analysis) {
            result_ = std::move(analysis);
            emit changed();
        });
}

} // namespace mazewright
