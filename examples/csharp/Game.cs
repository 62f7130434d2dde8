// A whole game of Goita and one of Yose between bots, told in Japanese.
using System;
using System.Text;
using Goraku;
using static Goraku.Native;

static class Game
{
    static void Main()
    {
        Console.OutputEncoding = new UTF8Encoding(false);
        Play("goita", "target = 100");
        Play("yose", "");
    }

    static void Play(string game, string options)
    {
        if (goraku_rules_new(game, options, out RulesHandle rules, out goraku_error error) < 0)
            throw new ArgumentException(error.message);
        Check(goraku_state_new(rules, out StateHandle state));
        Check(goraku_bot_new("quick", 1, out BotHandle bot));
        Check(goraku_rng_seed(out goraku_rng rng, 2026));

        // views[0] is the spectator's, and each seat has its own.
        var views = new ViewHandle[goraku_rules_seats(rules) + 1];
        for (int viewer = 0; viewer < views.Length; viewer++)
            Check(goraku_view_new(rules, viewer, out views[viewer]));

        while (goraku_state_status(state) != GORAKU_STATUS_OVER)
        {
            int seat = goraku_state_to_move(state);
            if (seat == 0)
            {
                Check(goraku_state_roll(state, ref rng)); // a deal or a shuffle is due
            }
            else
            {
                Check(goraku_view_update(views[seat], state));
                Check(goraku_state_apply(state, seat, Check(goraku_bot_choose(bot, views[seat], 0))));
            }
            TellNews(views[GORAKU_SPECTATOR], state);
        }

        foreach (ViewHandle view in views) view.Dispose();
        bot.Dispose();
        state.Dispose();
        rules.Dispose();
    }

    static void TellNews(ViewHandle view, StateHandle state)
    {
        int told = goraku_view_steps(view);
        Check(goraku_view_update(view, state));
        var events = new goraku_event[Check(goraku_view_events(view, told, null))];
        Check(goraku_view_events(view, told, events));
        foreach (goraku_event each in events)
        {
            Check(goraku_view_event_text(view, each, "ja", out string sentence));
            Console.WriteLine(sentence);
        }
    }
}
