#pragma once

#include <cstdint>

class QWidget;

// The parts of the window round the tabs. Each follows the workspace's current editor by itself.
namespace mazewright {

class Commands;
class Workspace;

QWidget* makeGeneratePanel(Workspace& workspace, const Commands& commands);
QWidget* makeSolvePanel(Workspace& workspace, const Commands& commands);
/// A level's symbols, which is also the palette.
QWidget* makeLegendPanel(Workspace& workspace, const Commands& commands);
QWidget* makeProblemsPanel(Workspace& workspace);
/// The members of the open book or set of levels.
QWidget* makeCollectionPanel(Workspace& workspace, const Commands& commands);
/// The level that a game maze would become.
QWidget* makeGamePreviewPanel(Workspace& workspace, const Commands& commands);
/// The figures of a level of the game, and the ways into it.
QWidget* makeGameLevelPanel(Workspace& workspace, const Commands& commands);
enum class WhichRun : std::uint8_t { First, Rival };
/// An algorithm's stack, queue or other working set.
QWidget* makeStackPanel(Workspace& workspace, WhichRun which);
/// An algorithm's pseudocode and counters.
QWidget* makeStepsPanel(Workspace& workspace, const Commands& commands, WhichRun which);
/// A student's file, with the lines that ran for this step.
QWidget* makeSourcePanel(Workspace& workspace);
/// What a check of a maze or of a program has found.
QWidget* makeReviewPanel(Workspace& workspace, const Commands& commands);
QWidget* makePlayerBar(Workspace& workspace, const Commands& commands);
QWidget* makeStatusStrip(Workspace& workspace, const Commands& commands);

} // namespace mazewright
