// The C# side of test_csharp.py. A broken promise throws.
using System;
using System.Collections.Generic;
using System.IO;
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

    static void Main(string[] arguments)
    {
        Console.OutputEncoding = new UTF8Encoding(false);
        if (arguments.Length == 0) KeepPromises();
        else if (arguments[0] == "litter") Console.WriteLine(MostLitter());
        else foreach (string line in File.ReadAllLines(arguments[1])) Call(line);
    }

    static void KeepPromises()
    {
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
        for (int i = 0; i < 1000; i++) Equal(goraku_error_message(error, "ja"), error.message_ja);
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

    /// <summary>Drops 1,000 strong bots and solvers. Returns the most bots in memory at once.</summary>
    static int MostLitter()
    {
        Check(goraku_view_new(goraku_view_rules(goraku_state_open_view(Read(Deal))), 1, out var view));
        Check(goraku_view_update(view, Read(Deal)));
        var litter = new List<WeakReference>();
        int most = 0;
        for (int i = 0; i < 1000; i++)
        {
            Check(goraku_bot_new("strong", 1, out var bot));
            Check(goraku_bot_start(bot, view, 1));
            Check(goraku_solver_new(1 << 20, out _));
            litter.Add(new WeakReference(bot));
            litter.RemoveAll(each => !each.IsAlive);
            most = Math.Max(most, litter.Count);
        }
        return most;
    }

    /// <summary>What a call may take besides numbers and text. every_call.py makes the same.</summary>
    sealed class Scene
    {
        readonly StateHandle state;
        readonly RulesHandle rules;
        readonly ViewHandle view;

        public Scene(string record)
        {
            state = Read(record);
            if (goraku_state_forfeit(state, 1) == 0) goraku_state_undo(state);
            rules = goraku_view_rules(goraku_state_open_view(state));
            goraku_view_new(rules, 1, out view);
            goraku_view_update(view, state);
        }

        T Make<T>() => (T)Make(typeof(T));

        public object Make(Type type)
        {
            switch (type.Name)
            {
                case "StateHandle": return state;
                case "RulesHandle": return rules;
                case "ViewHandle": return view;
                case "SolverHandle": goraku_solver_new(65536, out var solver); return solver;
                case "GoitaBeliefHandle": goraku_goita_belief_new(view, out var belief); return belief;
                case "BotHandle":
                    goraku_bot_new("quick", 1, out var bot);
                    goraku_bot_start_review(bot, view, 64, 1);
                    return bot;
                case "BatchHandle":
                    goraku_batch_new(rules, Make<goraku_batch_setup>(), out var batch);
                    goraku_batch_reset(batch, new ulong[] { 1 }, new goraku_batch_arrays());
                    return batch;
                case "goraku_batch_setup":
                    return new goraku_batch_setup { games = 1, layout = Marshal.StringToHGlobalAnsi("goita-seat-1") };
                case "goraku_rng": goraku_rng_seed(out var rng, 1); return rng;
                case "goraku_error": goraku_move_read(rules, "?", out _, out var error); return error;
                case "goraku_event":
                    var events = new goraku_event[100];
                    goraku_view_events(view, 0, events);
                    return events[0];
                case "goraku_verdict": goraku_bot_verdict(Make<BotHandle>(), out var verdict); return verdict;
                default: return Activator.CreateInstance(type);
            }
        }
    }

    /// <summary>A line has a function, a record, and NAME=VALUE for each input or #NAME=LENGTH for an output.</summary>
    static void Call(string line)
    {
        string[] words = line.Replace("\\n", "\n").Split('\t');
        var values = words.Skip(2).Select(each => each.Split(new[] { '=' }, 2)).ToDictionary(p => p[0], p => p[1]);
        var scene = new Scene(words[1]);
        MethodInfo method = typeof(Native).GetMethod(words[0]);
        ParameterInfo[] parameters = method.GetParameters();
        bool[] isFilled = parameters.Select(each => each.IsOut || values.ContainsKey("#" + each.Name)).ToArray();

        Func<ParameterInfo, object> argument = parameter =>
        {
            Type type = parameter.ParameterType, item = type.GetElementType();
            if (parameter.IsOut) return null;
            if (isFilled[parameter.Position]) return Array.CreateInstance(item, int.Parse(values["#" + parameter.Name]));
            values.TryGetValue(parameter.Name, out string value);
            if (type == typeof(byte[])) return Encoding.UTF8.GetBytes(value);
            if (type == typeof(int[])) return value.Split(' ').Select(int.Parse).ToArray();
            if (type == typeof(ulong[])) return value.Split(' ').Select(ulong.Parse).ToArray();
            return type.IsPrimitive || type == typeof(string) ? Convert.ChangeType(value, type) : scene.Make(item ?? type);
        };

        object[] arguments = parameters.Select(argument).ToArray();
        object result = method.Invoke(null, arguments);
        var outcome = new[] { words[0], result }.Concat(arguments.Where((each, i) => isFilled[i]));
        Console.WriteLine(string.Join("\t", outcome.Select(Shown)));
    }

    static string Shown(object value)
    {
        if (value is string text) return text.Replace("\n", "\\n");
        if (value is Handle handle) return handle.IsInvalid ? "null" : "handle";
        if (value is Array array)
            return array.GetValue(0).GetType().IsPrimitive ? string.Join(" ", array.Cast<object>().Take(40)) : Shown(array.GetValue(0));
        if (value.GetType().IsPrimitive) return value.ToString();
        return string.Join(" ", value.GetType().GetFields().Select(field => field.GetValue(value)).OfType<int>());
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
