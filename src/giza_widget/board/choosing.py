"""Choosing what to play: new games, deal numbers, typed deals and rules."""

from giza_widget.board.asking import typed_game
from giza_widget.board.manual import field
from giza_widget.board.messages import Message
from giza_widget.board.part import Part
from giza_widget.board.requests import BadRequest, Request
from giza_widget.board.view import View
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.notation.heading import read_heading
from giza_widget.engine.rules import Rules
from giza_widget.engine.words import quoted


class Choosing(Part):
    def on_new_game(self, _: Request | None) -> None:
        deal = self.board.game.deal
        if self.board.is_only_reviewing:  # the verdicts would spoil the next deal
            self.board.mode, self.board.is_only_reviewing = "play", False
        self.board.start(Game(self.board.dealing.fresh(deal.rules, besides=deal)))

    def on_go_to_deal(self, request: Request) -> None:
        deal = Deal.numbered(request.field("number", str), self.board.position.rules)
        self.board.start(Game(deal))

    def on_paste(self, request: Request) -> None:
        """A text's own heading says which game it is; without one, the rules stay."""
        text = request.field("text", str)
        rules = read_heading(text)[0] or self.board.position.rules
        self.board.start(typed_game(text, rules))

    def on_copy(self, _: Request) -> None:
        self.board.say(
            Message("The deal and your moves are ready to paste.", copy=str(self.board.game))
        )

    def on_set_rule(self, request: Request) -> None:
        """Another game gets a new deal; another option keeps the cards, to allow comparing."""
        option, value = request.field("name", str), request.optional("value")
        deal = self.board.game.deal
        rules = (
            Rules.named(value) if option == "name" else Rules.named(deal.rules, **{option: value})
        )
        if option != "name" and deal.number is not None:
            deal = Deal.numbered(deal.number, rules)
        elif option != "name" and rules.deck == deal.rules.deck:
            deal = Deal(deal.cards, rules)
        else:
            deal = self.board.dealing.fresh(rules, first=True)
        self.board.start(Game(deal))

    def on_set_source(self, request: Request) -> None:
        source = request.field("value", str)
        if source not in self.board.dealing.sources(self.board.position.rules):
            raise BadRequest(f"There are no {quoted(source)} deals under these rules.")
        self.board.dealing.source = source
        self.on_new_game(request)

    def view(self) -> View:
        dealing = self.board.dealing
        sources = dealing.sources(self.board.position.rules)
        source = dealing.source if dealing.source in sources else "winnable"
        return {"source": field("source", "Deals", source, sources)}
