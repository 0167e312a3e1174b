#include "ui/document/analyst.h"

#include "ui/document/document.h"

namespace mazewright {

using namespace std::chrono_literals;

Analyst::Analyst(const Document& document, Jobs& jobs) : document_(document), job_(jobs, {.owner = this})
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
    if (document.tiling().roomCount() > instantCells)
        return false;
    // Each further one can double the time that solving takes.
    const KeysAndDoors things(document.design());
    return things.count() <= (things.areSpent ? 10U : 16U);
}

void Analyst::setRules(RulesFor rulesFor)
{
    rulesFor_ = std::move(rulesFor);
    restart();
}

void Analyst::setOverlays(Overlays overlays)
{
    if (std::exchange(overlays_, overlays) != overlays)
        restart();
}

void Analyst::restart()
{
    job_.cancel();
    if (isInstant(document_)) {
        pause_.stop();
        result_ = analyse(document_.design(), rulesFor_(document_.design()), overlays_);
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
    job_.start([design = document_.snapshot(), rules = rulesFor_(document_.design()), overlays = overlays_](
                   Progress progress) { return analyse(*design, rules, overlays, progress); },
               [this](Analysis analysis) {
                   result_ = std::move(analysis);
                   emit changed();
               });
}

} // namespace mazewright
