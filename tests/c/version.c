/* The header and the library name the same version. */

#include <killer.h>
#include <stdio.h>
#include <string.h>

int main(void) {
    char version[32];
    sprintf(version, "%d.%d.%d", KILLER_VERSION_MAJOR, KILLER_VERSION_MINOR, KILLER_VERSION_PATCH);
    return strcmp(version, KILLER_VERSION) != 0 || strcmp(version, killer_version()) != 0;
}
