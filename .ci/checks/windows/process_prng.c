// Stands in for bcryptprimitives.dll, which Wine 8 lacks and every Rust program loads.

#include <windows.h>
// It needs the header above.
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) {
    return RtlGenRandom(bytes, (ULONG)count);
}
