#pragma once

// The clipboard holds the text form, so that a maze pastes into a text editor and back.
namespace mazewright {

class Editor;
class Workspace;

/// Without a selection, copies the whole. Returns whether it could.
bool copySelection(Editor& editor);

/// Pastes at the selection or the pointer, as a floating selection. What is too large opens in a tab of its
/// own, and a whole maze or level takes the place of a blank one that is untouched.
void paste(Workspace& workspace);

} // namespace mazewright
