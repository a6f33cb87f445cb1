/* Loads the library, searches on two threads and unloads it, over and over, from a thread that
 * then ends: that is when a destructor left behind would crash. */

#include "check.h"
#include <killer.h>
#include <pthread.h>

#ifdef _WIN32
#include <windows.h>
#define dlopen(path, flags) LoadLibraryA(path)
#define dlsym(library, name) (void *)(uintptr_t)GetProcAddress(library, name)
#define dlclose(library) (FreeLibrary(library) ? 0 : -1)
#else
#include <dlfcn.h>
#endif

/* The cast that POSIX prescribes, since C has none from void * to a function pointer. */
#define FIND(function, name) CHECK((*(void **)&function = dlsym(library, name)) != NULL)

static void *load_use_and_unload(void *unused) {
    killer_puzzle *(*new_puzzle)(void);
    killer_status (*set_threads)(killer_puzzle *, int32_t);
    killer_status (*count_solutions)(killer_puzzle *, uint64_t, uint64_t *);
    void (*free_puzzle)(killer_puzzle *);
    void *library = dlopen(LIBRARY, RTLD_NOW | RTLD_LOCAL);
    CHECK(library != NULL);
    FIND(new_puzzle, "killer_new");
    FIND(set_threads, "killer_set_threads");
    FIND(count_solutions, "killer_count_solutions");
    FIND(free_puzzle, "killer_free");

    killer_puzzle *puzzle = new_puzzle();
    uint64_t count;
    CHECK(set_threads(puzzle, 2) == KILLER_OK);
    CHECK(count_solutions(puzzle, 1500, &count) == KILLER_OK && count == 1500);
    free_puzzle(puzzle);
    CHECK(dlclose(library) == 0);
    return unused;
}

int main(void) {
    for (int round = 0; round < ROUNDS(100, 2); round++) {
        pthread_t thread;
        CHECK(pthread_create(&thread, NULL, load_use_and_unload, NULL) == 0);
        pthread_join(thread, NULL);
    }
    return 0;
}
