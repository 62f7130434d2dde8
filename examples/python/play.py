"""A whole match of Goita between four bots. `goraku.Yose()` plays the other game."""

import goraku

game, bot = goraku.Goita(), goraku.Bot("quick")
views = {seat: game.view(seat) for seat in game.rules.seats}
while not game.is_game_over():
    if game.turn is None:
        game.roll()  # a deal is due
    else:
        views[game.turn].update(game)
        game.push(bot.choose(views[game.turn]))
print(*game.events(), game, sep="\n")
