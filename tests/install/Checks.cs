// Checks the C# binding, then prints each struct's size and offsets. A broken promise throws.
using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;
using Goraku;
using static Goraku.Native;

static class Checks
{
    const string Deal = "12345678,12345679,11112345,11112345,s1";

    static void Main()
    {
        Marshal.PrelinkAll(typeof(Native).Assembly.GetType("Goraku.Imports"));
        Equal(goraku_version(), GORAKU_VERSION);
        TextIsUtf8AndNeverCutShort();
        ARefusalComesWithItsPlace();
        ArraysOfTheWrongLengthAreRefused();
        ALentHandleOutlivesItsOwner();
        CallbacksSurviveTheCollector();
        PrintLayouts();
    }

    static void Equal<T>(T found, T expected)
    {
        if (!Equals(found, expected)) throw new Exception($"expected {expected}, found {found}");
    }

    static void Throws<T>(Action call) where T : Exception
    {
        try { call(); }
        catch (T) { return; }
        throw new Exception($"expected {typeof(T)}");
    }

    static void Collect()
    {
        GC.Collect();
        GC.WaitForPendingFinalizers();
    }

    static StateHandle Read(string record, string options = null)
    {
        Check(goraku_state_read(Encoding.UTF8.GetBytes(record), options, out var state, out var error));
        return state;
    }

    static void TextIsUtf8AndNeverCutShort()
    {
        var state = Read(Deal);
        string name = "あき😀", note = new string('歩', 80);
        Check(goraku_state_set_header(state, "player.1", name));
        Check(goraku_state_set_header(state, "meta.note", note));
        Check(goraku_state_write(state, out string record));
        Equal(record.Contains(note), true);
        Equal(goraku_view_header(goraku_state_open_view(Read(record)), "player.1"), name);
        Equal(goraku_view_header(goraku_state_open_view(state), "player.2"), null);
        Throws<ArgumentException>(() => goraku_state_set_header(state, "player.1", "a\0b"));
        Throws<ArgumentException>(() => goraku_state_set_header(state, "player.1", "\ud83d"));
    }

    static void ARefusalComesWithItsPlace()
    {
        int code = goraku_state_read(Encoding.UTF8.GetBytes(Deal + ",118"), null, out var state, out var error);
        Equal(code, GORAKU_ERROR_KING_CANNOT_ATTACK);
        Equal($"{error.code} {error.line} {error.column}", $"{code} 1 40");
        Equal(error.message.Contains("king"), true);
        Equal(goraku_state_status(state), GORAKU_ERROR_ARGUMENT);
        Throws<GorakuException>(() => Check(code));
    }

    static void ArraysOfTheWrongLengthAreRefused()
    {
        var view = goraku_state_open_view(Read(Deal));
        var hands = new int[32];
        Equal(goraku_goita_dealt(view, 1, hands), 1);
        Equal(string.Concat(hands.Take(8)), "12345678");
        Throws<ArgumentException>(() => goraku_goita_dealt(view, 1, new int[8]));
        Equal(goraku_view_legal_moves(view, new int[1]), GORAKU_ERROR_BUFFER_TOO_SMALL);
    }

    static void ALentHandleOutlivesItsOwner()
    {
        var state = Read(Deal, "target = 200");
        var open = goraku_state_open_view(state);
        var rules = goraku_view_rules(open);
        Check(goraku_state_copy(state, Read(Deal + ",113", "target = 30")));
        state.Dispose();
        Collect();
        Equal(goraku_view_steps(open), 2);
        open.Dispose();
        Throws<ObjectDisposedException>(() => goraku_view_steps(open));
        Throws<ObjectDisposedException>(() => goraku_state_status(state));
        Read(Deal, "target = 70");
        Equal(goraku_rules_option(rules, "target"), "200");
    }

    static void CallbacksSurviveTheCollector()
    {
        var cancel = new CancellationTokenSource();
        var ending = Read(Deal + ",113,231,311,414,145,256,3p,4p");
        Check(goraku_solver_new(1 << 16, out var solver));
        Check(goraku_solver_set_stop(solver, cancel.Token));
        Check(goraku_rng_use_source(out var entropy));
        Collect();
        Equal(goraku_solver_value(solver, ending, out int value), GORAKU_OK);
        cancel.Cancel();
        Equal(goraku_solver_value(solver, Read(Deal), out value), GORAKU_ERROR_CANCELLED);
        var drawn = Enumerable.Range(0, 8).Select(each => Check(goraku_rng_below(ref entropy, 1 << 30)));
        Equal(drawn.Distinct().Count() > 4, true);
    }

    static void PrintLayouts()
    {
        const BindingFlags all = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
        foreach (var type in typeof(Native).Assembly.GetTypes().Where(each => each.Name.StartsWith("goraku_")))
        {
            var offsets = type.GetFields(all).Select(field => Marshal.OffsetOf(type, field.Name));
            Console.WriteLine($"{type.Name} {Marshal.SizeOf(type)} {string.Join(" ", offsets)}");
        }
    }
}
