#pragma once

namespace raywright {

/// Makes the application object that the command needs, runs the command, and returns the exit code.
int runCommandLine(int argc, char** argv);

} // namespace raywright
