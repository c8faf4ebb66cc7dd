"""The cost of a move in Python and on the wire, beside an earlier commit's: `moves.py [COMMIT]`."""

import json
import statistics
import sys
import tempfile
import threading
import time

from measure import RELEASE_0_1, best_of_both, heading, row

from giza_widget import Deal, Game, GizaWidget, Rules

ENDLESS = Deal.numbered(1, Rules.named("pyramid", passes=None))
MOVES, ROUNDS = 100, 3


def boards(folder: str) -> dict[str, GizaWidget]:
    long_game = Game(ENDLESS)
    for move in (["draw"] * 24 + ["redeal"]) * 400:
        long_game.play(move)
    earlier = GizaWidget("pyramid", player=folder)
    for number in range(1, 21):
        earlier.new_game(deal=number)
        earlier.play("draw")
    earlier.close()
    return {
        "Giza": GizaWidget(deal=2),
        "Giza, in learn mode": GizaWidget(deal=2, mode="learn"),
        "Giza, in analyse mode": GizaWidget(deal=2, mode="analyse"),
        "Giza, saved, with 20 games set aside": GizaWidget("giza", deal=2, player=folder),
        "Pyramid": GizaWidget(deal=ENDLESS),
        "Pyramid, after 10,000 moves": GizaWidget(game=long_game),
    }


def cost(board: GizaWidget) -> tuple[float, float]:
    """Return the median seconds from a request to its serialised answer, and its size."""
    seconds, sizes, sent = [], [], []
    board._send = lambda message, buffers: sent.append(len(json.dumps(message)))
    for number in range(1, MOVES + 1):
        if not board.position.legal_moves():
            board.restart()
        while threading.active_count() > 1:  # A job may start another, which cannot be joined yet.
            time.sleep(0.001)
        move = board.position.legal_moves()[-1]
        request = {"type": move.kind, "cards": [str(card) for card in move.cards]}
        sent.clear()
        began = time.perf_counter()
        board._handle_custom_msg(request | {"game": 1, "sender": "page", "id": number}, [])
        seconds.append(time.perf_counter() - began)
        sizes.append(sent[0])
        assert board.game.tree.here.move == move
    return statistics.median(seconds), statistics.median(sizes)


def compare(commit: str) -> None:
    heading("A move", f"ms at {commit}", "now", "Ratio", f"Bytes at {commit}", "now", "Ratio")
    for name, ((then, old_size), (now, size)) in best_of_both(commit, __file__, ROUNDS).items():
        times = f"{1000 * then:.2f}", f"{1000 * now:.2f}", f"{now / then:.2f}"
        row(name, *times, f"{old_size:,.0f}", f"{size:,.0f}", f"{size / old_size:.2f}")


if __name__ == "__main__":
    if sys.argv[1:] == ["--measure"]:
        with tempfile.TemporaryDirectory() as scratch:
            print(json.dumps({name: cost(board) for name, board in boards(scratch).items()}))
    else:
        compare(sys.argv[1] if sys.argv[1:] else RELEASE_0_1)
