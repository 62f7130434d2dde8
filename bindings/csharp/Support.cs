// What the generated Native.cs leans on: ownership, UTF-8, and the callbacks.

// C# 7 cannot mark what may be null, so the warnings of <Nullable> are off, as is the one that an
// older compiler gives for not knowing them.
#pragma warning disable 1691, 8600, 8601, 8603, 8605, 8618, 8625
using System;
using System.Runtime.InteropServices;
using System.Security.Cryptography;
using System.Text;
using System.Threading;

namespace Goraku
{
    /// <summary>An object of the library. Dispose frees it, and so does the collector.</summary>
    public abstract class Handle : SafeHandle
    {
        SafeHandle lender;
        GCHandle watched;

        internal Handle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected abstract void Free();

        protected override bool ReleaseHandle()
        {
            if (lender == null) Free();
            else lender.DangerousRelease();
            if (watched.IsAllocated) watched.Free();
            return true;
        }

        /// <summary>Points into an object, which then lasts as long as this handle does.</summary>
        internal void Borrow(IntPtr pointer, SafeHandle from)
        {
            bool added = false;
            from.DangerousAddRef(ref added);
            lender = from;
            SetHandle(pointer);
        }

        /// <summary>The context for Callbacks.IsCancelled.</summary>
        internal IntPtr Watch(CancellationToken token)
        {
            if (IsClosed) throw new ObjectDisposedException(GetType().Name);
            if (IsInvalid) return IntPtr.Zero;
            if (!watched.IsAllocated) watched = GCHandle.Alloc(null);
            watched.Target = token;
            return GCHandle.ToIntPtr(watched);
        }
    }

    /// <summary>What Native.Check throws.</summary>
    public sealed class GorakuException : Exception
    {
        /// <summary>A GORAKU_ERROR_ constant.</summary>
        public int Code { get; }

        public GorakuException(int code) : base(Native.goraku_error_text(code, null)) { Code = code; }
    }

    /// <summary>The C interface under its own names. The headers are its reference.</summary>
    public static partial class Native
    {
        // It throws for half a surrogate pair, which the default would turn into U+FFFD.
        static readonly Encoding Utf8 = new UTF8Encoding(false, true);

        /// <summary>Returns a call's result, or throws if that is an error code.</summary>
        public static int Check(int result)
        {
            if (result < 0) throw new GorakuException(result);
            return result;
        }

        static uint SizeOf<T>() => (uint)Marshal.SizeOf<T>();

        static UIntPtr Length(Array items) => (UIntPtr)(items?.Length ?? 0);

        static T[] Exactly<T>(int length, T[] items)
        {
            if (items == null || items.Length == length) return items;
            throw new ArgumentException($"expected {length} items, not {items.Length}");
        }

        static byte[] CString(string text)
        {
            if (text == null) return null;
            if (text.IndexOf('\0') >= 0) throw new ArgumentException("text may not hold a NUL");
            return Utf8.GetBytes(text + '\0');
        }

        internal static string UntilNul(byte[] bytes) =>
            bytes == null ? "" : Encoding.UTF8.GetString(bytes, 0, Array.IndexOf(bytes, (byte)0));

        static int ReadText(Func<byte[], int> fill, out string text)
        {
            var buffer = new byte[256];
            int length = fill(buffer);
            if (length == GORAKU_ERROR_BUFFER_TOO_SMALL) length = fill(buffer = new byte[fill(null) + 1]);
            text = length < 0 ? null : Utf8.GetString(buffer, 0, length);
            return length;
        }

        /// <summary>Keeps an object from being freed while a pointer into it is in use.</summary>
        static T Holding<T>(SafeHandle owner, Func<T> use)
        {
            bool added = false;
            try
            {
                owner?.DangerousAddRef(ref added);
                return use();
            }
            finally
            {
                if (added) owner.DangerousRelease();
            }
        }

        static string StringAt(IntPtr text)
        {
            if (text == IntPtr.Zero) return null;
            int length = 0;
            while (Marshal.ReadByte(text, length) != 0) length++;
            var bytes = new byte[length];
            Marshal.Copy(text, bytes, 0, length);
            return Utf8.GetString(bytes);
        }

        static string BorrowString(Func<IntPtr> get, SafeHandle owner) => Holding(owner, () => StringAt(get()));

        /// <summary>The marshaller's own copy of a struct would be gone before the text was read.</summary>
        static string StringWithin<T>(Func<IntPtr, IntPtr> get, T owner) where T : struct
        {
            IntPtr copy = Marshal.AllocHGlobal(Marshal.SizeOf<T>());
            try
            {
                Marshal.StructureToPtr(owner, copy, false);
                return StringAt(get(copy));
            }
            finally
            {
                Marshal.FreeHGlobal(copy);
            }
        }

        static T Borrow<T>(Func<IntPtr> get, SafeHandle owner) where T : Handle, new() => Holding(owner, () =>
        {
            var borrowed = new T();
            IntPtr pointer = get();
            if (pointer != IntPtr.Zero) borrowed.Borrow(pointer, owner);
            return borrowed;
        });

        static ViewHandle BorrowView(Func<IntPtr> get, SafeHandle owner) => Borrow<ViewHandle>(get, owner);

        /// <summary>A view can take other rules, so a new view that never will keeps these.</summary>
        static RulesHandle BorrowRules(Func<IntPtr> get, SafeHandle owner)
        {
            using (var rules = Borrow<RulesHandle>(get, owner))
            {
                if (rules.IsInvalid) return new RulesHandle();
                Check(goraku_view_new(rules, GORAKU_SPECTATOR, out ViewHandle keeper));
                using (keeper) return Borrow<RulesHandle>(rules.DangerousGetHandle, keeper);
            }
        }
    }

    static partial class Imports
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "goraku";
#endif
    }

    /// <summary>Tells the collector of the library's memory. Mono, and so Unity, ignores what it is
    /// told, so this also starts a collection whenever that memory has doubled.</summary>
    static class Pressure
    {
        const long Slack = 64 << 20;
        static readonly object counting = new object();
        static long held, leastSinceCollection;

        public static void Add(long bytes)
        {
            if (bytes > 0) GC.AddMemoryPressure(bytes);
            lock (counting)
            {
                held += bytes;
                if (held < 2 * leastSinceCollection + Slack) return;
                leastSinceCollection = held;
            }
            GC.Collect();
        }

        public static void Remove(long bytes)
        {
            if (bytes > 0) GC.RemoveMemoryPressure(bytes);
            lock (counting)
            {
                held -= bytes;
                leastSinceCollection = Math.Min(leastSinceCollection, held);
            }
        }
    }

    static class Callbacks
    {
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate int RandomSource(IntPtr context, IntPtr bytes, UIntPtr count);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate int ShouldStop(IntPtr context);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate IntPtr AllocateHook(IntPtr context, UIntPtr bytes);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate void ReleaseHook(IntPtr context, IntPtr memory, UIntPtr bytes);

        // Compilers that work ahead of time, such as Unity's, know this attribute by its name.
        sealed class MonoPInvokeCallbackAttribute : Attribute
        {
            public MonoPInvokeCallbackAttribute(Type signature) { }
        }

        // The library keeps the pointers, so the delegates must never be collected.
        static readonly RandomSource fill = Fill;
        static readonly ShouldStop ask = Ask;
        public static readonly IntPtr SystemEntropy = Marshal.GetFunctionPointerForDelegate(fill);
        public static readonly IntPtr IsCancelled = Marshal.GetFunctionPointerForDelegate(ask);

        static readonly AllocateHook allocate = Allocate;
        static readonly ReleaseHook release = Release;
        /// <summary>Hooks that tell the collector how much a handle holds.</summary>
        public static readonly IntPtr Allocator = NewAllocator();

        static IntPtr NewAllocator()
        {
            var hooks = new goraku_allocator
            {
                size = (uint)Marshal.SizeOf<goraku_allocator>(),
                allocate = Marshal.GetFunctionPointerForDelegate(allocate),
                release = Marshal.GetFunctionPointerForDelegate(release),
                context = IntPtr.Zero,
            };
            IntPtr lasting = Marshal.AllocHGlobal((int)hooks.size);
            Marshal.StructureToPtr(hooks, lasting, false);
            return lasting;
        }

        [MonoPInvokeCallback(typeof(AllocateHook))]
        static IntPtr Allocate(IntPtr context, UIntPtr bytes)
        {
            try
            {
                IntPtr memory = Marshal.AllocHGlobal((IntPtr)checked((long)bytes.ToUInt64()));
                Pressure.Add((long)bytes);
                return memory;
            }
            catch (Exception)
            {
                return IntPtr.Zero;
            }
        }

        [MonoPInvokeCallback(typeof(ReleaseHook))]
        static void Release(IntPtr context, IntPtr memory, UIntPtr bytes)
        {
            Marshal.FreeHGlobal(memory);
            Pressure.Remove((long)bytes);
        }

        [MonoPInvokeCallback(typeof(RandomSource))]
        static int Fill(IntPtr context, IntPtr bytes, UIntPtr count)
        {
            try
            {
                var random = new byte[(int)count];
                using (var entropy = RandomNumberGenerator.Create()) entropy.GetBytes(random);
                Marshal.Copy(random, 0, bytes, random.Length);
                return 0;
            }
            catch (Exception)
            {
                return 1;
            }
        }

        [MonoPInvokeCallback(typeof(ShouldStop))]
        static int Ask(IntPtr context) =>
            ((CancellationToken)GCHandle.FromIntPtr(context).Target).IsCancellationRequested ? 1 : 0;
    }
}
