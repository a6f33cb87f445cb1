// Records need this type, which .NET Standard lacks. The forwarding lets code that was compiled
// against the netstandard2.1 assembly run on the net8.0 one.

#if NETSTANDARD
namespace System.Runtime.CompilerServices;

internal static class IsExternalInit;
#else
using System.Runtime.CompilerServices;

[assembly: TypeForwardedTo(typeof(IsExternalInit))]
#endif
