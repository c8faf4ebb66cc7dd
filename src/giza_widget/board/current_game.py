"""The one object that decides which game is on the board, in which mode, and whose it is."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from giza_widget.advice.adviser import Adviser
from giza_widget.board.dealer import Dealer
from giza_widget.board.game_store import GameStore
from giza_widget.board.given_game import start_under
from giza_widget.board.jobs import Action
from giza_widget.board.learner import Learner
from giza_widget.board.messages import Message
from giza_widget.board.mode import STEPPING_MODES, Mode
from giza_widget.board.protocol import BadRequest, offer
from giza_widget.board.puzzle_dealer import PuzzleDealer
from giza_widget.board.results import Results
from giza_widget.board.status import Status
from giza_widget.board.table import Table
from giza_widget.board.transactions import Transactions
from giza_widget.board.wanted import Wanted
from giza_widget.deals import daily
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules
from giza_widget.engine.tree import Node
from giza_widget.solver.solution import Verdict
from giza_widget.storage.options import Options
from giza_widget.storage.saved_game import SavedGame
from giza_widget.support.languages import ENGLISH, Language
from giza_widget.support.work import Work, deferred, immediate, run_to_end


class Dealers(NamedTuple):
    games: Dealer
    puzzles: PuzzleDealer
    learner: Learner


class CurrentGame:
    """It has no game until the first `start`. `on_switch` is called for each new game or mode."""

    saved: SavedGame
    table: Table
    adviser: Adviser
    """It keeps what has been found out about this game's positions."""

    def __init__(
        self,
        mode: Mode,
        transactions: Transactions,
        status: Status,
        options: Options,
        store: GameStore,
        results: Results,
        dealers: Dealers,
        on_switch: Action,
    ) -> None:
        self.mode = mode
        self._transactions, self._jobs, self._status = transactions, transactions.jobs, status
        self._options, self._store, self._results = options, store, results
        self._dealer, self._puzzles, self._learner = dealers
        self._on_switch = on_switch
        self.serial = 0
        """Counts the games shown, so that a request for an earlier one can be told apart."""
        self.owner = self._owner_in(mode)
        self._arguments_hash = ""
        self._mode_ends_with_game = self._is_timed = False
        self._interrupted: SavedGame | None = None
        """The ordinary game that was on the board when a lesson or the puzzles began."""
        self._discarded: SavedGame | None = None
        self._verdicts: dict[tuple[Deal, Position], Verdict] = {}
        self._stop_listening: Action = lambda: None

    @property
    def game(self) -> Game:
        return self.saved.game

    @property
    def language(self) -> Language:
        """Only learning is translated."""
        return self._learner.language if self._is_learning else ENGLISH

    @property
    def usual_rules(self) -> Rules:
        """The rules for the next ordinary game. A practice deal's small deck is not kept."""
        rules = self.game.deal.rules
        return Rules.named(rules.name) if self.saved.practice else rules

    @property
    def _is_learning(self) -> bool:
        return self.mode in ("learn", "class")

    @property
    def _keeps_children_apart(self) -> bool:
        """In a player's folder, no game passes between the grown-up and a child."""
        return self._learner.progress.is_at_home

    def _owner_in(self, mode: Mode) -> str | None:
        return self._learner.progress.learner.casefold() if mode == "learn" else None

    def close(self) -> None:
        self._stop_listening()

    # Opening a board

    def choose_first(
        self, wanted: Wanted, last: SavedGame | None
    ) -> tuple[SavedGame, Message | None]:
        """Choose the game to open on, and what to say of it. `last` is the autosave's game."""
        self._store.load(last)
        self._arguments_hash = wanted.arguments_hash
        _, asked = self.language, wanted.asked
        if last and (resumed := self._game_to_resume(wanted, last)):
            resumed.is_resumed = True
            is_other = isinstance(asked, SavedGame) and asked.game.start != resumed.game.start
            which = "" if resumed.practice else f": {resumed.title}"
            said = Message(_("Resumed your saved game{which}.", which=which))
            is_news = (resumed.is_begun or is_other) and self.mode not in ("edit", "class")
            return resumed, said if is_news else None
        first = run_to_end(self._first_deal(asked, is_first_ever=last is None))
        first.owner, first.time = self.owner, self._store.next_time()
        if not last or self.mode in ("puzzle", "edit", "class") or first.guessed_from:
            return first, None
        which = "" if last.practice else f" ({last.title})"
        text = _(
            "This is the game that you asked for. Your saved game{which} is set aside.", which=which
        )
        is_news = last.is_worth_keeping and last.owner == self.owner and not first.supersedes(last)
        return first, Message(text) if is_news else None

    def _game_to_resume(self, wanted: Wanted, last: SavedGame) -> SavedGame | None:
        """Find the saved game to open on. A cell that is run again gets its player's last game."""
        if wanted.is_own_game or self.mode == "puzzle":
            return None
        if self.mode == "class":
            is_due = self._learner.is_at_level_of(last) and not last.game.position.is_won
            return last if is_due else None
        if wanted.lesson and last.practice and last.practice.level.isdigit() and not last.is_begun:
            return None  # The learner's record knows whether that level was chosen today.

        def is_theirs(game: SavedGame) -> bool:
            if self._keeps_children_apart:
                return game.owner == self.owner
            return self.owner is None or game.owner in (None, self.owner)

        def fits(game: SavedGame) -> bool:
            return is_theirs(game) and wanted.fits(game, is_learning=self._is_learning)

        if fits(last) or (
            is_theirs(last) and last.arguments_hash == self._arguments_hash and not wanted.has_track
        ):
            return last
        earlier = (
            game for game in self._store.games if game.arguments_hash == self._arguments_hash
        )
        return next((it for it in earlier if not it.game.position.is_won and fits(it)), None)

    def _first_deal(self, asked: SavedGame | Rules, *, is_first_ever: bool) -> Work[SavedGame]:
        if isinstance(asked, SavedGame):
            is_puzzle = self.mode == "puzzle"
            return self._puzzles.deal_from(asked.game.position) if is_puzzle else immediate(asked)
        # Practice deals and puzzles have their own rules, so they cannot honour varied ones.
        if self._is_learning and not asked.changes:
            return self._learner.deal()
        if self.mode == "puzzle" and not asked.changes:
            return self._puzzles.deal(asked)
        return self._dealer.first_deal(asked) if is_first_ever else self._dealer.deal(asked)

    # Starting a game

    def start(
        self, game: SavedGame, greeting: Message | None = None, *, sets_aside: bool = True
    ) -> None:
        """Put a game on the board, and set aside the one that was there."""
        leaves_mode = (
            self._mode_ends_with_game
            or (self.mode == "edit" and self.serial > 0)
            or (self.mode == "puzzle" and not game.puzzle)
        )
        if leaves_mode:
            self._options.set("mode", "play")
            self._mode_ends_with_game = False
        self._switch(game, "play" if leaves_mode else self.mode, sets_aside=sets_aside)
        if greeting:
            self._status.say(greeting)

    def start_when_dealt(self, dealing: Work[SavedGame], greeting: Message | None = None) -> None:
        self._jobs.prepare(dealing, lambda game: self.start(game, greeting))

    def start_or_resume(self, given: SavedGame) -> None:
        """Start a game. If it has no moves and the player is in the middle of it, go on there."""
        own = (it for it in (self.saved, *self.games_set_aside) if it.owner is None)
        begun = (it for it in own if it.is_begun and not it.is_finished and not given.is_begun)
        same = next((it for it in begun if it.game.start == given.game.start), None)
        if same is None:
            self.start(given)
        elif same is not self.saved:
            self._resume(same)

    def deal(self, rules: Rules) -> None:
        """Start an ordinary game."""
        self.start_when_dealt(self._dealer.deal(rules))

    def new_game(self) -> None:
        """Start the next game of the mode's own kind."""
        saved = self.saved
        if self.mode == "puzzle":
            self.start_when_dealt(self._puzzles.deal(self.usual_rules, after=saved.puzzle))
        elif not self._is_learning:
            self.deal(self.usual_rules)
        elif saved.practice and saved.owner == self.owner and self._learner.is_at_level_of(saved):
            self.start_when_dealt(self._learner.deal(at_least=saved.practice.number + 1))
        else:
            self.start_when_dealt(self._learner.deal())

    def start_daily_deal(self, date: datetime.date) -> None:
        """Start a day's deal of the game on the board, or go on with it if it has been begun."""
        is_late = date < daily.today()

        def lay_out(deal: Deal) -> None:
            games = self.saved, *self.games_set_aside
            begun = next((game for game in games if game.day and game.game.deal == deal), None)
            if begun is self.saved:
                self._status.say(Message("That is the deal on the table."))
            elif begun:
                self._resume(begun)
            else:
                game = SavedGame(
                    Game(deal), daily=str(date), is_late=is_late, verdict=Verdict.WINNABLE
                )
                self.start(game)

        rules = Rules.named(self.usual_rules.name)
        self._jobs.prepare(daily.finding_daily_deal(rules, date), lay_out)

    def change_rules(self, rules: Rules) -> None:
        """Keep the cards if they fit the new rules. Changing back returns to the earlier game."""
        saved, start = self.saved, start_under(self.game.start, rules)
        if start is None:
            self.start_when_dealt(self._dealer.deal(rules))
        elif rules != self.game.deal.rules:
            own = (it for it in self.games_set_aside if (it.owner, it.daily) == (None, saved.daily))
            unwon = (game for game in own if not game.game.position.is_won)
            earlier = next((game for game in unwon if game.game.start == start), None)
            # An untouched position needs no place in the list, since the next game starts from it.
            sets_aside = saved.is_begun or start.is_as_dealt
            if earlier:
                self._resume(earlier, sets_aside=sets_aside)
            else:
                again = SavedGame(Game(start), daily=saved.daily, is_late=saved.is_late)
                self.start(again, sets_aside=sets_aside)

    def _switch(self, game: SavedGame, mode: Mode, *, sets_aside: bool = True) -> None:
        """Put a game and a mode in place. Every change of either comes through here."""
        previous = self.saved if self.serial else None
        self.mode, self.owner = mode, self._owner_in(mode)
        self._jobs.drop_all()
        if game is previous:
            if game.is_ordinary:
                self._give_to_owner()
            self._on_switch()
            return
        self.serial += 1
        self.saved, game.owner, game.arguments_hash = game, self.owner, self._arguments_hash
        self.table = Table(game.game, self._status, self._jobs, self._options)
        self.adviser, self._node, self._deal = Adviser(), game.game.tree.here, game.game.deal
        self._stop_listening()
        self._stop_listening = game.game.listen(self._on_move)
        self._store.replace_current(game, set_aside=previous if sets_aside else None)
        self._set_verdict(game.verdict, self._verdicts.get((game.game.deal, game.game.start)))
        if previous and self._is_learning:
            self._learner.note_new_deal(game)
        self._on_switch()
        if not self._node.children:
            self.table.take_free_kings()

    # Games set aside

    @property
    def games_set_aside(self) -> list[SavedGame]:
        return self._store.offered_to(self.owner, only_own=self._keeps_children_apart)

    def resume(self, name: str) -> None:
        self._resume(self._set_aside_as(name))

    def discard(self, name: str) -> None:
        _, game = self.language, self._set_aside_as(name)
        self._store.remove(game)
        if game.can_be_abandoned:
            self._results.add(game, "abandoned")
        self._discarded = game
        self._interrupted = None if game is self._interrupted else self._interrupted
        undo = offer(_("Bring it back"), "bring_back")
        counts = " It counts as abandoned." if game.can_be_abandoned else ""
        self._status.say(Message(_("That game is discarded.") + counts, offers=(undo,)))

    def bring_back(self) -> None:
        """Put the game that was last discarded back on the list."""
        _, game, self._discarded = self.language, self._discarded, None
        if game:
            self._store.add(game)
            if game.can_be_abandoned:
                self._results.add(game, "restored")
            self._status.say(Message(_("That game is on the list again.")))

    def _set_aside_as(self, name: str) -> SavedGame:
        _ = self.language
        if game := next((game for game in self.games_set_aside if game.name == name), None):
            return game
        raise BadRequest(_("That game is no longer kept."))

    def _resume(self, game: SavedGame, *, sets_aside: bool = True) -> None:
        _, game.is_resumed = self.language, True
        said = _("Back in your game, where you left it.")
        if not game.practice:
            said = _("Back in {deal}, where you left it.", deal=game.title)
        self.start(game, Message(said), sets_aside=sets_aside)

    # Modes and owners

    @property
    def interrupted(self) -> SavedGame | None:
        """The game to go back to from a practice deal or a puzzle, even after a restart."""
        return self._interrupted or next((it for it in self._store.games if it.is_ordinary), None)

    @property
    def waiting_game(self) -> SavedGame | None:
        """The game that play mode would go on with, while a puzzle, lesson or draft is on show."""
        if self.mode in STEPPING_MODES:
            return None
        return self.saved if self.saved.is_ordinary else self.interrupted

    def return_to_play(self) -> None:
        if self.mode not in STEPPING_MODES:
            self.change_mode("play")

    def change_mode(
        self, mode: Mode, *, is_remembered: bool = False, for_this_game: bool = False
    ) -> None:
        """`is_remembered` makes the next board open in this mode, if this one is still in it."""
        if is_remembered or mode != self.mode:
            self._options.set("mode", mode if is_remembered else "play")
        if mode == self.mode:
            return
        game = self.saved
        if self.mode in ("learn", "puzzle") and not game.is_ordinary and self.interrupted:
            game, self.interrupted.is_resumed = self.interrupted, True
        rules = game.game.deal.rules if game.is_ordinary else Rules.named(game.game.deal.rules.name)
        # A deal that the player has chosen or begun stays on the board for the learner.
        is_replaceable = game.is_dealt and not game.practice and (game.puzzle or not game.is_begun)
        is_replaceable = is_replaceable or game.game.deal.is_seen  # A child cannot name its cards.
        if mode == "puzzle":
            dealing = self._puzzles.deal(rules)
        elif mode == "learn" and self._keeps_children_apart:
            dealing = self._childs_own_game()
        elif mode == "learn" and is_replaceable:
            dealing = self._learner.deal()
        else:
            is_a_childs = self._keeps_children_apart and game.practice
            dealing = self._dealer.deal(rules) if game.puzzle or is_a_childs else immediate(game)

        def enter(first: SavedGame) -> None:
            self._interrupted = game if game.is_ordinary and mode in ("learn", "puzzle") else None
            self._mode_ends_with_game = for_this_game
            self._switch(first, mode)

        self._jobs.prepare(dealing, enter)

    def practise(self, trap: str) -> None:
        """Go to the puzzles, and deal those with this kind of trap."""
        self._puzzles.set_trap(trap)
        self.change_mode("puzzle")

    def _childs_own_game(self) -> Work[SavedGame]:
        latest = self._store.offered_to(self._owner_in("learn"), only_own=True)[:1]
        if latest and not latest[0].game.position.is_won and self._learner.is_at_level_of(*latest):
            return immediate(latest[0])
        return self._learner.deal()

    def switch_learner(self, name: str) -> None:
        """Hand the board to another child, who goes on at the level where they left off."""
        progress = self._learner.progress
        if name == progress.learner:
            self._status.say(self._learner.greeting)
        else:
            self._jobs.prepare(deferred(lambda: progress.switch_learner(name)), self._hand_over)

    def _hand_over(self, _switched: None) -> None:
        """A practice deal stays with whoever began it, even if they gave no name."""
        saved, learner = self.saved, self._learner
        before, self.owner, self._discarded = self.owner, self._owner_in(self.mode), None
        if saved.practice:
            stays = before == "" and not saved.is_begun and learner.is_due(saved)
        else:
            stays = not saved.is_begun or (before == "" and not saved.is_resumed)
        if stays or before == self.owner:
            self._give_to_owner()
            self._status.say(learner.greeting)
        elif saved.practice:
            self.start_when_dealt(learner.deal(), learner.greeting)
        else:  # The teacher's own deal starts again for every child.
            self.start(SavedGame(Game(saved.game.start)), learner.greeting)

    def _give_to_owner(self) -> None:
        if self.saved.owner != self.owner:
            self.saved.owner = self.owner
            self._store.save()

    # What is known of the game

    def note_help(self, kind: Literal["hints", "undo", "solve"]) -> None:
        if kind not in self.saved.helps:
            self.saved.helps |= {kind}
            self._store.save()
            if kind != "undo" and self.saved.is_ordinary:
                self._results.note_help(kind, self.game.deal)

    @contextmanager
    def timed(self, played_ms: int) -> Iterator[None]:
        """Handle a page's request, which says how long the game was played before it."""
        if self.saved.played_ms is not None and not self.game.position.is_won:
            self.saved.played_ms += max(0, played_ms)
        self._is_timed = True
        try:
            yield
        finally:
            self._is_timed = False

    def save(self) -> None:
        self._store.save()

    def set_retry(self, mistake: Node | None) -> None:
        if mistake is not self.saved.retry:
            self.saved.retry = mistake
            self._store.save()

    def update_verdict(self) -> None:
        """Label the game with what any search has found. A win from here is one from the start."""
        judge = self.adviser.judge
        can_be_won = judge.verdict(self.table.position) is Verdict.WINNABLE
        self._set_verdict(Verdict.WINNABLE if can_be_won else judge.verdict(self.game.start))

    def _set_verdict(self, *found: Verdict | None) -> None:
        if verdict := next((it for it in found if it and it is not Verdict.UNKNOWN), None):
            self._verdicts[self.game.deal, self.game.start] = verdict
            if verdict is not self.saved.verdict:
                self.saved.verdict = verdict
                self._store.save()

    def _on_move(self) -> None:
        """Follow a move, an undo or a restart, whichever board or cell made it."""
        with self._transactions.transaction():
            before, self._node = self._node, self.game.tree.here
            is_redealt, self._deal = self._deal is not self.game.deal, self.game.deal
            if is_redealt:
                self.saved.verdict, self.saved.retry = Verdict.UNKNOWN, None
            if not self._is_timed and self._node.chosen().depth > before.depth:
                self.saved.played_ms = None  # A cell has played, so the time would be too short.
            self.table.show(None)
            self._store.save()
            if not self._node.follows(before) and not is_redealt:
                self.note_help("undo")
            has_ended = self._node is not before and self.saved.is_finished
            if has_ended and self.saved.is_ordinary and self.mode in STEPPING_MODES:
                self._results.add(self.saved, "won" if self.game.position.is_won else "stuck")
