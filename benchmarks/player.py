"""A player's folder after one day and after ten years, at ten games a day."""

import json
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import heading, row

from giza_widget import GizaWidget, history, solve

DAYS, GAMES_A_DAY, ROUNDS = (1, 3653), 10, 9


def fill(folder: Path, days: int) -> None:
    """The list of games set aside is full in both."""
    board = GizaWidget(player=folder)
    for _ in range(25):
        board.new_game()
        for move in solve(board.position).moves:
            board.play(move)
    board.close()
    path = folder / "history.jsonl"
    games = [json.loads(line) for line in path.read_text().splitlines()]
    lines = (json.dumps(games[at % 25] | {"id": str(at)}) for at in range(days * GAMES_A_DAY))
    path.write_text("\n".join([*lines, ""]))


def ms(task: Callable[[], object]) -> float:
    began = time.perf_counter()
    task()
    return 1000 * (time.perf_counter() - began)


def one_visit(folder: Path) -> list[float]:
    boards: list[GizaWidget] = []
    opening = ms(lambda: boards.append(GizaWidget(player=folder)))
    board = boards[0]
    board.new_game()
    *moves, last = solve(board.position).moves
    for move in moves:
        board.play(move)
    winning = ms(lambda: board.play(last))
    board.mode = "puzzle"
    puzzle = ms(board.new_game)
    board.close()
    return [opening, winning, puzzle, ms(lambda: history(folder).statistics)]


def main() -> None:
    with TemporaryDirectory() as scratch:
        folders = [Path(scratch, str(days)) for days in DAYS]
        for folder, days in zip(folders, DAYS, strict=True):
            fill(folder, days)
        visits = [[one_visit(folder) for folder in folders] for _ in range(ROUNDS)]
        heading("Median ms", "Opening", "A winning move", "The next puzzle", "Statistics")
        for name, times in zip(("One day", "Ten years"), zip(*visits, strict=True), strict=True):
            row(name, *(f"{statistics.median(each):,.1f}" for each in zip(*times, strict=True)))


if __name__ == "__main__":
    main()
