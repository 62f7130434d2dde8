"""A whole match of Goita between four bots. `goraku.Yose()` plays the other game."""

import goraku

game, bot = goraku.Goita(), goraku.Bot("quick")
while not game.is_game_over():
    if game.is_chance_due():
        game.roll()
    else:
        game.push(bot.choose(game.view()))
print(*game.events(), game, sep="\n")
