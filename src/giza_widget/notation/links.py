"""The part of a link after the "#", which names a deal or a position for the site to open."""

from urllib.parse import quote, unquote

from giza_widget.engine.game import Game
from giza_widget.notation.deals import write_game


def write_link(game: Game, unseen: int = 0) -> str:
    """Write `game=giza&deal=2&moves=KH,8C+5D`. If no number will do, `deal` has the text."""
    deal = game.deal
    if not deal.number or deal.rules.changes or not game.start.is_as_dealt:
        return f"deal={quote(write_game(game, unseen), safe='')}"
    moves = f"&moves={','.join(map(str, game.moves))}" if game.moves else ""
    return f"game={deal.rules.name}&deal={deal.number}{moves}"


def quoted_fields_in(link: str) -> dict[str, str]:
    """Split the fields after the "#", and leave each as it is written."""
    return dict(each.partition("=")[::2] for each in link.partition("#")[2].split("&"))


def fields_in(link: str) -> dict[str, str]:
    """Read the fields after the "#". A "+" stays one, since it joins a pair."""
    return {name: unquote(value) for name, value in quoted_fields_in(link).items()}
