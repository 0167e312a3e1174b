#pragma once

#include "core/solve/run_notes.h"

#include <QList>
#include <QString>

// What the window and the exports say of a run.
namespace mazewright {

enum class CodeLanguage : std::uint8_t { Pseudocode, Python };

struct CodeLine {
    QString text;        ///< Indented.
    unsigned number = 0; ///< Of the line of pseudocode that it stands for.
    bool isLit = false;
    bool isTest = false;
    bool isTrue = false; ///< For a test that is lit.
};

/// In pseudocode, if the algorithm has no Python.
QList<CodeLine> codeOf(const Player& player, CodeLanguage language);

struct NamedValue {
    QString name;
    QString value;
};

/// Only those that mean something for the algorithm.
QList<NamedValue> countersOf(const Player& player);
/// Of an algorithm that can be watched line by line.
QList<NamedValue> variablesOf(const Player& player, CodeLanguage language);

/// Such as "Stack". Empty if the algorithm keeps no list.
QString titleOf(WorkingSet kind);
/// A row of the working set's list: its rank, and what it is.
NamedValue listEntryOf(const Player& player, const RunNotes& notes, std::size_t row);

/// One that is as wide as any of this run.
NamedValue longestEntryOf(const Player& player);

/// What the last step did, and how the run came out if that was the last.
QString commentaryOn(const Player& player);

} // namespace mazewright
