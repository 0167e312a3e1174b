#pragma once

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
/// The level that a game maze would become.
QWidget* makeGamePreviewPanel(Workspace& workspace, const Commands& commands);
/// The figures of a level of the game, and the ways into it.
QWidget* makeGameLevelPanel(Workspace& workspace, const Commands& commands);
/// An algorithm's stack, queue or other working set.
QWidget* makeStackPanel(Workspace& workspace);
/// An algorithm's pseudocode and counters.
QWidget* makeStepsPanel(Workspace& workspace);
QWidget* makePlayerBar(Workspace& workspace, const Commands& commands);
QWidget* makeStatusStrip(Workspace& workspace);

} // namespace mazewright
