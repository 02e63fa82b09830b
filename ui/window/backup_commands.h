#pragma once

namespace wings {

class Backups;
class Banner;

/// These ask for a file, do the work in the background, and say on the banner how it went.
void askToBackUp(Backups& backups, Banner& banner);
void askToRestore(Backups& backups, Banner& banner);

} // namespace wings
