/* Opens libkiller at run time, so that one glue serves whichever copy Java chooses. */

#include <stdio.h>

#include "glue.h"

#ifdef _WIN32
#include <windows.h>

static void *open_library(const void *name) { return LoadLibraryW(name); }
static void close_library(void *opened) { FreeLibrary(opened); }
static void *find_symbol(void *opened, const char *name) {
    return (void *)GetProcAddress(opened, name);
}
static const char *last_error(void) {
    static char text[32];
    snprintf(text, sizeof text, "Windows error %lu", GetLastError());
    return text;
}
#else
#include <dlfcn.h>

static void *open_library(const void *name) { return dlopen(name, RTLD_NOW | RTLD_LOCAL); }
static void close_library(void *opened) { dlclose(opened); }
static void *find_symbol(void *opened, const char *name) { return dlsym(opened, name); }
static const char *last_error(void) { return dlerror(); }
#endif

/* Set once, under a lock in Java, before any other function is called. */
static void *library;

/* Gives NULL if the library can serve this glue, or else the reason why not. */
static const char *fault_of(void *opened) {
    static char reason[128];
    const char *(*version)(void) = (const char *(*)(void))find_symbol(opened, "killer_version");
    int major, minor;
    if (!version || sscanf(version(), "%d.%d", &major, &minor) != 2) return "it is not libkiller";
    if (major == KILLER_VERSION_MAJOR ? minor >= KILLER_VERSION_MINOR : major > KILLER_VERSION_MAJOR) {
        return NULL;
    }
    snprintf(reason, sizeof reason, "libkiller %s is too old: this wrapper needs %d.%d or later",
             version(), KILLER_VERSION_MAJOR, KILLER_VERSION_MINOR);
    return reason;
}

/* The name ends with a NUL. Gives null, or else the reason for failing. */
JNIEXPORT jbyteArray JNICALL Java_libkiller_Library_tryOpen(JNIEnv *env, jclass owner,
                                                            jbyteArray name) {
    (void)owner;
    span borrowed = borrow_bytes(env, name);
    if (failed(env)) return NULL;
    void *opened = open_library(borrowed.data);
    const char *fault = opened ? fault_of(opened) : last_error();
    jbyteArray reason = fault ? new_text(env, fault) : NULL;
    release_bytes(env, name, borrowed, JNI_ABORT);
    if (!fault) library = opened;
    else if (opened) close_library(opened);
    return reason;
}

void *find_function(JNIEnv *env, void *_Atomic *found, const char *name) {
    void *function = *found;
    if (!function) *found = function = find_symbol(library, name);
    if (!function) {
        char message[128];
        snprintf(message, sizeof message, "this build of libkiller has no %s", name);
        jclass error = (*env)->FindClass(env, "java/lang/UnsatisfiedLinkError");
        if (error) (*env)->ThrowNew(env, error, message);
    }
    return function;
}
