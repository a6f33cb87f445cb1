/* What the generated functions of natives.c are made of.
 *
 * A helper that fails leaves a Java exception pending, and the later ones then do nothing. */

#ifndef GLUE_H
#define GLUE_H

#include <jni.h>
#include <killer.h>
#include <string.h>

/* A function of the open library, or NULL with an UnsatisfiedLinkError pending. */
void *find_function(JNIEnv *env, void *_Atomic *found, const char *name);

/* The function has its type from the header, so the compiler checks each call. */
#define FIND(variable, name)    \
    static void *_Atomic found; \
    __typeof__(name) *variable = (__typeof__(name) *)find_function(env, &found, #name)

typedef struct {
    void *data;
    size_t length;
} span;

static inline int failed(JNIEnv *env) { return (*env)->ExceptionCheck(env); }

static inline size_t shorter(size_t one, size_t other) { return one < other ? one : other; }

/* Not GetPrimitiveArrayCritical, which would hold up the collector for a whole search. */
#define DEFINE_ARRAY(type, Type)                                                                \
    static inline span borrow_##type##s(JNIEnv *env, jarray array) {                            \
        span borrowed = {NULL, 0};                                                              \
        if (array && !failed(env)) {                                                            \
            borrowed.length = (size_t)(*env)->GetArrayLength(env, array);                       \
            borrowed.data = (*env)->Get##Type##ArrayElements(env, array, NULL);                 \
        }                                                                                       \
        return borrowed;                                                                        \
    }                                                                                           \
    static inline void release_##type##s(JNIEnv *env, jarray array, span borrowed, jint mode) { \
        if (borrowed.data) (*env)->Release##Type##ArrayElements(env, array, borrowed.data, mode); \
    }

#define DEFINE_RESULT(type, Type)                                                   \
    static inline void store_##type(JNIEnv *env, jarray array, j##type value) {     \
        if (!failed(env)) (*env)->Set##Type##ArrayRegion(env, array, 0, 1, &value); \
    }

DEFINE_ARRAY(byte, Byte)
DEFINE_ARRAY(int, Int)
DEFINE_ARRAY(double, Double)
DEFINE_RESULT(int, Int)
DEFINE_RESULT(long, Long)
DEFINE_RESULT(double, Double)

/* Bytes, since JNI's own strings are not true UTF-8. NULL is empty. */
static inline jbyteArray new_text(JNIEnv *env, const char *text) {
    jsize length = text ? (jsize)strlen(text) : 0;
    jbyteArray array = failed(env) ? NULL : (*env)->NewByteArray(env, length);
    if (array && length) (*env)->SetByteArrayRegion(env, array, 0, length, (const jbyte *)text);
    return array;
}

static inline jintArray new_ints(JNIEnv *env, const int32_t *numbers, size_t count) {
    jsize length = (jsize)count;
    jintArray array = failed(env) ? NULL : (*env)->NewIntArray(env, length);
    if (array && length) (*env)->SetIntArrayRegion(env, array, 0, length, (const jint *)numbers);
    return array;
}

#endif
