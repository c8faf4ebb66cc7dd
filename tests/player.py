"""A front end without a browser."""

import json
import threading
import time
from itertools import count

from giza_widget import GizaWidget, Move
from giza_widget.board.jobs import THREAD_NAME
from giza_widget.board.view import SLICE_TRAITS
from giza_widget.support.lock import is_locked, locked

_names = count()


def job_threads():
    return [thread for thread in threading.enumerate() if thread.name == THREAD_NAME]


def view_in(traits):
    """The slices that a board's traits hold."""
    slices = ((name, traits.get(trait)) for name, trait in SLICE_TRAITS.items())
    return {name: shown for name, shown in slices if shown is not None}


def take_traits(state, changed):
    """Follow what a page of the site publishes."""
    for name, value in json.loads(changed).items():
        is_json = isinstance(value, str) and name not in ("_ticket", "_report")
        state[name] = json.loads(value) if is_json else value


def cards_in(view):
    """The state of each face-up card, by its code."""
    states = {"f": "free", "r": "reachable", "c": "covered"}
    laid_out = zip(view["layout"], view["table"]["states"], strict=True)
    on_piles = {card: "free" for card, _ in view["table"]["pile_cards"]}
    return {card: states[state] for card, state in laid_out if state != "g"} | on_piles


class Player:
    """Sends requests to a widget as its view would, and reads what is published."""

    def __init__(self, widget=None, **arguments):
        self.widget = widget or GizaWidget(**arguments)
        self.name, self.sent = f"view{next(_names)}", 0

    @property
    def view(self):
        return json.loads(json.dumps(view_in(self.widget._trait_values)))

    @property
    def said(self):
        return self.view["status"]["text"]

    @property
    def moves(self):
        return " ".join(map(str, self.widget.game.moves))

    def send(self, request_type=None, /, **fields):
        """Send a request, and wait for the view that answers it."""
        self.post(request_type, **fields)
        deadline = time.monotonic() + 30
        is_answerable = isinstance(fields.get("type", request_type), str) and not is_locked()
        while is_answerable and self._answered() < fields.get("id", self.sent):
            assert time.monotonic() < deadline
            time.sleep(0.001)

    def _answered(self):
        with locked():  # every trait is published by then
            return self.widget._slice_answered.get(self.name, 0)

    def post(self, request_type=None, /, **fields):
        self.sent += 1
        envelope = {"type": request_type, "game": self.widget._slice_game}
        self.deliver(envelope | {"sender": self.name, "id": self.sent} | fields)

    def ask(self, request_type, **fields):
        """Send a request, and wait for any search that it starts."""
        self.send(request_type, **fields)
        self.wait()

    def wait(self):
        while searches := job_threads():
            searches[0].join(30)
            assert not searches[0].is_alive()

    def deliver(self, content):
        self.widget._handle_custom_msg(content, [])

    def play(self, *moves):
        for move in map(Move.parse, moves):
            self.send(move.kind, cards=list(map(str, move.cards)))

    def accept(self, label):
        """Press the offered button with this label, wherever in the view it is."""
        self.send(**self.offers()[label])

    def offers(self):
        found, unread = {}, [self.view]
        while unread:
            part = unread.pop()
            if isinstance(part, dict) and {"label", "request"} <= part.keys():
                found[part["label"]] = part["request"]
            if isinstance(part, dict | list):
                unread.extend(part.values() if isinstance(part, dict) else part)
        return found

    def turn_on(self, aid):
        self.send("set_aid", name=aid, value=True)
