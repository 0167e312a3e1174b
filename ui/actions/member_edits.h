#pragma once

// Changes to the members of the open collection, which there must be. Each is one undo step.
namespace mazewright {

class Workspace;

void rollSelectedAgain(Workspace& workspace);
void addNewMember(Workspace& workspace);
void addOpenTabs(Workspace& workspace);
[[nodiscard]] bool hasTabsToAdd(const Workspace& workspace);
void addMemberFiles(Workspace& workspace);
/// These two are for the first that is selected.
void replaceMember(Workspace& workspace);
void editPageArt(Workspace& workspace);

} // namespace mazewright
