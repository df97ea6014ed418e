"""`dcode simulate`: many games of the treasure game between equal computer players."""

import argparse
import json

from dcode.cli.shared import Commands, progress_bar


def add(commands: Commands) -> None:
    about = "play the treasure game many times between equal computer players"
    parser = commands.add_parser("simulate", help=about, description=about.capitalize() + ".")
    parser.add_argument("--players", type=int, default=4, metavar="P", help="1 to 5 (default 4)")
    parser.add_argument("--games", type=int, default=1000, metavar="N", help="how many (default 1000)")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="the same seed gives the same games")
    parser.add_argument("--deck", metavar="FILE", help="a count of your own box, in place of our assumed mix")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from dcode.core.treasure.decks import whole
    from dcode.core.treasure.game import Rules
    from dcode.core.treasure.simulation import MOST_GAMES, Setting, play_games, seat_players
    from dcode.files.deck_file import read_decks
    from dcode.island.model.results import Totals

    games = whole(args.games, "The number of games", 1, MOST_GAMES)
    setting = Setting(seat_players(args.players), read_decks(args.deck), Rules())
    results = Totals(setting, progress_bar(play_games(setting, games, args.seed), games, "Playing"))
    figures = {
        "games": results.games,
        "wins": results.wins,
        "mean_chests": results.chests.value,
        "mean_flips": results.flips.value,
        "assumed": setting.decks.assumed,
        "note": results.note,
    }
    print(json.dumps(figures) if args.json else results)
    return 0
