#include "commands/commands.h"
#include "input.h"
#include "report.h"
#include "review/verdicts.h"

#include <stdlib.h>

static void load_review(const struct arguments *arguments, struct review *review) {
    review->bot = bot_argument(arguments, arguments->flags[FLAG_BOT]);
    if (!bot_gives_chances(review->bot)) {
        wrong_usage(arguments->command,
                    WORDS("the judge must be strong or strong:N, not \"%s\"",
                          "判定に使えるのは strong か strong:N です。「%s」は使えません"),
                    arguments->flags[FLAG_BOT]);
    }
    review->seed = seed_flag(arguments);
    review->match = load_match(arguments, arguments->operands[0]);
    review->only_seat = review->match.view ? goraku_view_viewer(review->match.view) : 0;
    widen_match(&review->match);
    if (review->match.view && review->only_seat == GORAKU_SPECTATOR) {
        refuse(WORDS(
            "a spectator's view shows no seat's choices; review needs a record or a seat's view",
            "観戦者から見た記録では、どの席の手も判定できません。review "
            "には、全体の記録か、一つの席から見た記録が必要です"));
    }
}

static void run_review(const struct arguments *arguments) {
    struct review review = {0};
    load_review(arguments, &review);
    judge_match(&review);
    struct text out = {0};
    if (arguments->flags[FLAG_JSON]) {
        add_review_as_json(&out, &review);
    } else if (arguments->flags[FLAG_LANG]) {
        add_review_as_words(&out, &review);
    } else {
        add_review_as_notation(&out, &review);
    }
    print_text(&out);
    free(review.steps);
    match_free(&review.match);
}

const struct command review_command = {
    .name = "review",
    .operands = "RECORD",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = {"Mark each move that lost value", "損をした手を指摘します"},
    .details = {"Every choice is judged twice: by what the seat could know, where it is marked if\n"
                "the bot finds a move at least 3 points in 100 more likely to win the match; and\n"
                "exactly, with nothing hidden, wherever the solver can. In a view only the\n"
                "viewer's own moves are judged, by what it knew.\n",
                "選べる手が複数あった場面を、二通りに判定します。一つはその席に分かることだけ\n"
                "を使い、試合の勝率が3ポイント以上高い手があれば指摘します。もう一つはすべてが\n"
                "見えているとして、読み切れる範囲で正確に判定します。一つの席から見た記録では、\n"
                "その席の手だけを、前者の方法で判定します。\n"},
    .takes_record = true,
    .flags = {{FLAG_SEAT,
               {"review this seat's view alone", "この席の手だけを、この席から見て判定する"}},
              {FLAG_BOT,
               {"the judge: strong, or with a budget, as strong:20000",
                "判定するボット。strong か、strong:20000 など"}},
              {.flag = FLAG_SEED},
              {FLAG_LANG,
               {"say every move in words, in this language",
                "すべての手を、この言語の言葉で説明する"}},
              {.flag = FLAG_JSON},
              {.flag = FLAG_ENCODING},
              {.flag = FLAG_SET}},
    .run = run_review,
};
