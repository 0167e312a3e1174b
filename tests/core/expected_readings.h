#pragma once

#include "core/io/reading.h"

#include <QDir>

// A folder of files with an EXPECTED.tsv, which says how each is to be read.

namespace mazewright::test {

void addExpectedReadings(const QDir& folder);
void checkExpectedReading(const QDir& folder);

} // namespace mazewright::test
