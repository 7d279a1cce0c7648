#include "app/shell.h"

namespace raywright {

void addFileActions(Shell& shell);
void addEditActions(Shell& shell);
void addToolActions(Shell& shell);
void addViewActions(Shell& shell);
void addPreviewActions(Shell& shell);
void addLevelActions(Shell& shell);
void addGenerators(Shell& shell);
void addGameActions(Shell& shell);
void addPlayActions(Shell& shell);
void addInstruments(Shell& shell);
void addChecks(Shell& shell);
void addGameRunning(Shell& shell);
void addAppearanceActions(Shell& shell);
void addHelpActions(Shell& shell);
void addRecovery(Shell& shell);
void addDiskFollowing(Shell& shell);

void installFeatures(Shell& shell)
{
    addFileActions(shell);
    addEditActions(shell);
    addToolActions(shell);
    addViewActions(shell);
    addPreviewActions(shell);
    addLevelActions(shell);
    addGenerators(shell);
    addGameActions(shell);
    addPlayActions(shell);
    addInstruments(shell);
    addChecks(shell);
    addGameRunning(shell);
    addAppearanceActions(shell);
    addHelpActions(shell);
    addRecovery(shell);
    addDiskFollowing(shell);
}

} // namespace raywright
