"""A reader who takes nothing on trust. It replays a proof from its sentences alone.

It shares no code with the prover or the solver: it reads the deal's cards and the rules' options,
works out who covers whom from rows and columns, and believes only what it has been shown.
"""

import re
from copy import copy, deepcopy

CARD = r"(?:10|[2-9AJQK])[♣♦♥♠]"
CARDS = rf"{CARD}(?:(?:, | and | or ){CARD})*"
TURN = rf"(?:it|{CARD}) comes up(?: in pass \d+)?"
NEVER = (10**9, 0)


def named(text):
    return re.findall(CARD, text or "")


class Table:
    """What anyone can see. A turn is a pass and a place in the deal."""

    def __init__(self, position):
        self.rules = rules = position.rules
        self.slot = {card.label: slot for slot, card in enumerate(position.deal.cards)}
        self.value = {card.label: card.value for card in position.cards_in(-1)}
        self.places = [(row, along) for row in range(rules.rows) for along in range(row + 1)]
        self.pyramid = {card for card in self.value if self.slot[card] < len(self.places)}
        self.piles = set(self.value) - self.pyramid if rules.has_stock else set()
        self.waste = [card.label for card in position.waste]
        self.goal = self.pyramid if rules.goal == "pyramid" else set(self.value)
        self.this_pass = position.pass_number
        shown = self.waste + [card.label for card in position.stock[: rules.stock_top]]
        self.now = self.this_pass, self.slot[shown[-1]] if shown else -1

    def covers(self, top, under):
        a, b, size = self.slot[top], self.slot[under], len(self.places)
        if top in self.pyramid and under in self.pyramid:
            (row_a, along_a), (row_b, along_b) = self.places[a], self.places[b]
            return row_a > row_b and along_b <= along_a <= along_b + row_a - row_b
        if self.rules.has_stock:
            is_last_pass = self.this_pass == self.rules.passes
            return is_last_pass and a > b and top in self.waste and under in self.waste
        return a > b >= size and (a - size) // 3 == (b - size) // 3

    def overlap(self, top, under):
        if not (self.rules.overlap and {top, under} <= self.pyramid):
            return False
        return self.places[self.slot[top]][0] == self.places[self.slot[under]][0] + 1

    def blocks(self, top, under):
        return self.covers(top, under) and not self.overlap(top, under)

    def complements(self, card):
        needed = self.rules.target - self.value[card]
        return {other for other, value in self.value.items() if value == needed and other != card}

    def can_meet(self, one, other):
        both_piled = {one, other} <= self.piles and not self.rules.stock_top
        return not (both_piled or self.blocks(one, other) or self.blocks(other, one))

    def turn(self, card, number):
        return NEVER if number > (self.rules.passes or NEVER[0]) else (number, self.slot[card])


class Reader:
    def __init__(self, table):
        self.table = table
        self.partners = {
            card: {other for other in table.complements(card) if table.can_meet(card, other)}
            for card in table.value
        }
        self.shown_waiting = {card: set() for card in table.value}
        self.not_before = {card: table.turn(card, table.this_pass) for card in table.piles}
        self.is_lost = False

    def supposing(self, one, other):
        case = copy(self)
        case.partners, case.shown_waiting, case.not_before = deepcopy(
            (self.partners, self.shown_waiting, self.not_before)
        )
        case.limit(one, {other})
        case.limit(other, {one})
        return case

    # What it knows

    def awaited(self, card):
        """All that the card cannot go before."""
        found, unread = {card}, [card]
        while unread:
            under = unread.pop()
            tops = {top for top in self.table.value if self.table.covers(top, under)}
            unread += (tops | self.shown_waiting[under]) - found
            found.update(unread)
        return found

    def must_go(self, card):
        return any(card in self.awaited(each) for each in sorted(self.table.goal, key=card.__ne__))

    def needs_one_of(self, card, partners):
        return self.must_go(card) and self.partners[card] <= partners <= self.table.complements(
            card
        )

    def soonest(self, *cards):
        waited_for = [frozenset(cards), *(each for card in cards for each in self.awaited(card))]
        turn = max(self.table.now, *(self.not_before.get(each, (0, 0)) for each in waited_for))
        piled = (self.table.turn(card, turn[0]) for card in cards if card in self.table.piles)
        return max([turn, *piled])

    def limit(self, card, partners):
        for other in self.partners[card] - partners:
            self.part(card, other)

    def part(self, one, other):
        self.partners[one].discard(other)
        self.partners[other].discard(one)

    def delay(self, what, turn):
        self.not_before[what] = max(turn, self.not_before.get(what, turn))

    def turn(self, words, it=None):
        number = re.search(r"pass (\d+)", words)
        (card,) = named(words) or [it]
        assert card in self.table.piles
        return self.table.turn(card, int(number[1]) if number else self.table.this_pass)

    # Parts of sentences

    def check_grounds(self, card, words):
        """Returns the partners that the clauses account for."""
        table, accounted = self.table, set()
        clause = (
            rf"(?P<over>it|{CARDS}) covers? (?P<under>it|{CARDS})"
            rf"|(?P<cards>{CARDS}) (?:needs?|takes) (?P<taken>{CARDS})"
            rf"|(?P<out>{CARDS}) (?:(?:is|are) ruled out|would never be free in time)"
            r"|(?P<piled>stock cards cannot pair with each other)"
            r"|(?P<last>no other \w+ is left|the pyramid has no (?:other )?\w+)"
        )
        for said in re.finditer(clause, words):
            over, under, cards, taken, out = (set(named(each)) for each in said.groups()[:5])
            if said["over"]:
                over, under = over or {card}, under or {card}
                assert card in over | under
                assert all(table.blocks(top, bottom) for top in over for bottom in under)
            assert not out & self.partners[card]
            accounted |= over | under | out
            if said["piled"]:
                assert card in table.piles
                assert not table.rules.stock_top
                accounted |= table.piles
            if said["last"]:
                among = table.pyramid if "pyramid" in said["last"] else set(table.value)
                excepted = named(words) if "other" in said["last"] else ()
                assert table.complements(card) & among <= set(excepted)
            if cards:
                assert len(cards) == len(taken)
                assert all(self.needs_one_of(each, taken) for each in cards)
                for each in taken:
                    self.limit(each, cards)
                accounted |= table.complements(card) - self.partners[card]
        rest = re.sub(rf"{clause}|[,;]| and | too distantly to overlap| off the pyramid", "", words)
        assert not rest.strip(), rest
        return accounted

    def check_chain(self, words):
        """Returns the sets of cards along it, and any turn that it ends at."""
        first, rest = re.match(rf"({CARDS}) (.*)", words).groups()
        along, turn = [named(first)], None
        for link in rest.split(", which "):
            cards, others = along[-1], named(link)
            if link == "can never go" or link.startswith("cannot go until"):
                turn = NEVER if "never" in link else self.turn(link, cards[0])
                assert self.soonest(*cards) >= turn
                continue
            if link.startswith("goes with"):
                (card,), (other,) = cards, others
                is_needed = self.must_go(other) and self.partners[other] <= {card}
                assert self.partners[card] <= {other} or is_needed
            elif link.startswith("waits for"):
                assert set(others) <= self.awaited(cards[0])
            else:
                assert re.match("(is|are) covered by", link)
                assert all(self.table.covers(top, card) for top in others for card in cards)
            along.append(others)
        return along, turn

    def check_covers(self, words):
        for top, under in re.findall(rf"({CARD}) covers ({CARD})", words or ""):
            assert self.table.covers(top, under)

    def settle(self, card, partners):
        assert self.partners[card] <= set(partners) <= self.table.complements(card)
        if len(partners) == 1:
            self.shown_waiting[card].add(partners[0])
            if self.must_go(card):
                self.shown_waiting[partners[0]].add(card)
                self.limit(partners[0], {card})

    # Sentences

    def read(self, text):
        if said := re.match(rf"({CARD}) needs an? (\w+)", text):
            value = _VALUES.get(said[2]) or int(said[2])
            assert self.table.value[said[1]] + value == self.table.rules.target
        for pattern, check in _SENTENCES:
            if said := re.fullmatch(rf"{pattern}\.", text):
                return check(self, *said.groups())
        raise AssertionError(f"Unreadable: {text}")

    def only(self, cards, partners, grounds=""):
        partners = named(partners)
        for card in named(cards):
            assert self.table.complements(card) <= {*partners, *self.check_grounds(card, grounds)}
            self.settle(card, partners)

    def no_partner(self, card, grounds):
        self.only(card, "", grounds)
        self.delay(card, NEVER)
        self.is_lost = self.must_go(card)

    def case_fails(self, card, partner):
        assert partner in self.table.complements(card)
        assert not self.partners[card]
        self.delay(card, NEVER)
        self.is_lost = self.must_go(card)

    def shortage(self, cards, partners):
        cards, partners = named(cards), set(named(partners))
        assert len(set(cards)) > len(partners)
        assert all(self.needs_one_of(card, partners) for card in cards)
        self.is_lost = True

    def circle(self, chain):
        cards = [card for (card,) in self.check_chain(chain)[0]]
        assert cards[0] == cards[-1]
        assert any(map(self.must_go, cards))
        # All of them would have to go at once.
        assert len(set(cards)) > 2 or cards[1] not in self.partners[cards[0]]
        self.is_lost = True

    def apart(self, chain, cards, others, left=None, partners=None, grounds=None):
        along, turn = self.check_chain(chain)
        assert cards == "it" or named(cards) == along[0]
        for card in along[0]:
            for other in named(others):
                third = {each for cards in along[1:-1] for each in cards} - {card, other}
                assert turn == NEVER or (third and other in along[-1])
                self.part(card, other)
        if left:
            self.check_grounds(left, grounds or "")
            self.settle(left, named(partners))

    def waits(self, chain, card, awaited=None):
        along, turn = self.check_chain(chain)
        assert [card] == along[0]
        if awaited:
            assert named(awaited) == along[-1]
            self.shown_waiting[card].update(along[-1])
        else:
            self.delay(card, turn)

    def never(self, chain, card):
        assert self.check_chain(chain)[1] == NEVER
        self.waits(chain, card)

    def has_to_go(self, chain, card):
        along, _ = self.check_chain(chain)
        assert self.must_go(along[0][0])
        assert along[-1] == [card]
        self.shown_waiting[along[0][0]].add(card)

    def whichever(self, card, partners, grounds, tie, aside, waiter, awaited, or_with):
        self.check_grounds(card, grounds or "")
        self.check_covers(aside)
        self.settle(card, partners := named(partners))
        ties = [(each, awaited) if card == waiter else (waiter, each) for each in partners]
        assert card == waiter or (card == awaited and self.must_go(card))
        assert all(top in self.awaited(under) for under, top in ties)
        assert bool(or_with) == any(under == top for under, top in ties)
        if "cover" in tie:
            assert all(top == under or self.table.covers(top, under) for under, top in ties)
        self.shown_waiting[waiter].add(awaited)

    def whichever_turn(self, card, partners, grounds, turn, aside):
        self.check_grounds(card, grounds or "")
        self.check_covers(aside)
        self.settle(card, partners := named(partners))
        turn = self.turn(turn, partners[0])
        assert all(self.soonest(card, partner) >= turn for partner in partners)
        self.delay(card, turn)

    def buried(self, card, since, by_the_time, first_aside, unders, how, aside, again, outcome):
        assert card in (None, again)
        since = since or by_the_time
        self.check_covers(f"{first_aside} {aside}")
        for under in named(unders):
            pair = {again, under}
            until = self.out_of_reach(
                pair, under, self.turn(since) if since else self.table.now, how
            )
            if not outcome:
                assert until == NEVER
                self.part(*pair)
            elif number := re.fullmatch(r" before pass (\d+)", outcome):
                assert until[0] >= int(number[1])
            self.delay(frozenset(pair), until)

    def out_of_reach(self, pair, under, since, how):
        """The first turn at which the pair might be made."""
        table = self.table
        assert under in table.piles
        assert self.soonest(*pair) >= since
        later = max(pair, key=table.slot.get)

        def is_drawn(card):
            turn = table.turn(card, since[0])
            return turn < since if table.rules.stock_top else turn <= since

        next_pass = table.turn(later, since[0] + 1)
        if how.startswith("in the waste"):
            assert named(how)[0] in pair
            assert pair <= table.piles
            assert all(map(is_drawn, pair))
            return next_pass
        over, *awaited = named(how)
        assert over in table.piles - pair
        assert table.slot[under] < table.slot[over]
        until = self.check_chain(f"{over} {how.split(', which ')[1]}")[1]
        assert until or set(awaited) <= pair
        if pair <= table.piles:
            assert table.slot[over] < table.slot[later]
            assert not until or until > table.turn(later, since[0])
            return next_pass
        assert is_drawn(over)
        return min(until or NEVER, next_pass)


_VALUES = {"ace": 1, "jack": 11, "queen": 12}
_RANK = r"an? \w+"
_ASIDE = r"(?: \((.*?)\))?"
_NEEDS = rf"({CARD}) (?:now )?needs ({CARDS}){_ASIDE}, and"
_NOT_READY = (
    rf"(?:(?:({CARD}) is not ready for {CARDS} until ({TURN})|By the time ({TURN}))"
    rf"{_ASIDE},(?: and by then)? )?"
)
_BURIED = rf"({CARDS}) (?:is|are) (buried by [^(]*?|in the waste, as is {CARD}){_ASIDE}"
_CANNOT_HAVE = rf"so ({CARD}) cannot have (?:it|them)( until then| before pass \d+)?"
_APART = rf"(.*), so (it|{CARDS}) cannot pair with ({CARDS})"
_SENTENCES = [
    (rf"({CARD}) was to pair with ({CARD}), but that is ruled out, .*", Reader.case_fails),
    (rf"({CARDS}) can pair only with ({CARDS}), because (.*)", Reader.only),
    (rf"({CARD}) needs {_RANK}, and ({CARD}) is the last one", Reader.only),
    (rf"({CARD}) needs {_RANK}, but (.*), so it (?:can never go|will block .*)", Reader.no_partner),
    (rf"({CARDS}) (?:both need|must share) ({CARDS}), so one of them is left .*", Reader.shortage),
    (r"(.*), so (?:neither|none of them) can go first", Reader.circle),
    (_APART, Reader.apart),
    (rf"{_APART}, and that leaves ({CARD}) only ({CARDS}){_ASIDE}", Reader.apart),
    (rf"{_NEEDS} (?:cannot|can) have [\w ]*? until ({TURN}){_ASIDE}", Reader.whichever_turn),
    (
        rf"{_NEEDS} ([^(]*?){_ASIDE}, so (?:either way|in any case) "
        rf"({CARD}) waits for ({CARD})( or goes with it)?",
        Reader.whichever,
    ),
    (rf"{_NOT_READY}{_BURIED}, {_CANNOT_HAVE}", Reader.buried),
    (rf"(.*), so ({CARD}) waits for ({CARDS})", Reader.waits),
    (rf"(.*), so ({CARD}) cannot go until then", Reader.waits),
    (rf"(.*), so ({CARD}) can never go", Reader.never),
    (rf"(.*), so ({CARD}) has to go too", Reader.has_to_go),
]


def _check_heading(heading, sentences):
    """It names the last step's cards, and any card that a step shows to be covered by one."""
    cards = set(named(heading))
    if said := re.search(rf"({CARD}) is in the way of ({CARD})", heading):
        blocker, blocked = said.groups()
        covered = rf"{blocked}(, which)? is covered by {blocker}, so {blocker} has to go too"
        assert any(re.search(covered, text) for text in sentences)
        cards.remove(blocked)
    assert cards <= set(named(sentences[-1]))


def replayed(position, sentences):
    """The reader after the last sentence, and the number of cases that it went through."""
    readers, refuted, cases = [Reader(Table(position))], [], 1
    if said := re.match(r"The next (\d+) steps show", sentences[0] if sentences else ""):
        heading, *sentences = sentences
        assert len(sentences) <= int(said[1])
        if len(sentences) == int(said[1]):
            _check_heading(heading, sentences)
    for text in sentences:
        if said := re.fullmatch(rf"Suppose (instead )?that ({CARD}) pairs with ({CARD})\.", text):
            if said[1]:
                assert readers.pop().is_lost
                cases += 1
            else:
                refuted.append([])
            refuted[-1].append({said[2], said[3]})
            readers.append(readers[-1].supposing(said[2], said[3]))
        elif said := re.fullmatch(rf"So it is lost whether ({CARD}) pairs with ({CARDS})\.", text):
            assert readers.pop().is_lost
            card, partners, reader = said[1], named(said[2]), readers[-1]
            assert reader.needs_one_of(card, set(partners))
            assert refuted.pop() == [{card, partner} for partner in partners]
            reader.is_lost = True
        else:
            assert not readers[-1].is_lost, f"Needless: {text}"
            readers[-1].read(text)
    (reader,) = readers
    return reader, cases
