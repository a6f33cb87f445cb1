/* Stands in for a Windows DLL that Rust's standard library imports and Wine 8 lacks. */

#include <windows.h>
/* This needs windows.h first. */
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T length) {
    return RtlGenRandom(bytes, (ULONG)length);
}
