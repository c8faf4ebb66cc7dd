"""Opening a player's board from a link to the site, which may name a game, a deal or a mode."""

from functools import partial

from giza_widget.board.arguments import open_board
from giza_widget.board.board import Board
from giza_widget.board.dealer import fixed_first_deal
from giza_widget.board.given_game import given_deal
from giza_widget.board.mode import read_mode
from giza_widget.engine.rules import Rules
from giza_widget.notation.links import fields_in
from giza_widget.storage.player_folder import Folder
from giza_widget.support.errors import GizaError


def open_linked(player: Folder, link: str) -> Board:
    """A link that cannot be followed leaves the player's own game on the table, and says why."""
    fields = {name: value for name, value in fields_in(link).items() if value}
    asks = fields.keys() & {"game", "deal", "mode"}
    mode = "play" if asks else None
    board = open_board(player=player.path, mode=mode, first_ever=fixed_first_deal)
    if asks:
        board.transactions.guarded(partial(_follow, board, fields))
    return board


def _follow(board: Board, fields: dict[str, str]) -> None:
    try:
        mode = read_mode(fields.get("mode", "play"))
        if "deal" in fields:
            given = given_deal(fields["deal"], fields.get("game"), Rules.named())
            for move in filter(None, fields.get("moves", "").split(",")):
                given.game.play(move)
            board.current.start_or_resume(given)
        elif "game" in fields:
            board.current.deal(Rules.named(fields["game"]))
    except GizaError as fault:
        raise GizaError(f"That link cannot be opened. {fault} This is your own game.") from fault
    board.current.change_mode(mode, is_remembered=True)
