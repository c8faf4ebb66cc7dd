"""A board in the browser, driven through the page hooks alone."""

from playwright.sync_api import expect

from giza_widget import Move

expect.set_options(timeout=15_000)

TOOLS = ("Full screen", "Hint", "Solve", "Restart", "Redo", "Options", "Help", "Name and level")


class BoardOnPage:
    def __init__(self, page, index=0):
        self.page = page
        self.root = page.locator(".giza-widget").nth(index)
        self.status = self.root.get_by_role("status")
        self.cards = self.root.locator("[data-card]")

    def card(self, code):
        return self.root.locator(f'[data-card="{code}"]')

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def press(self, name):
        """On a narrow board, some of the toolbar's buttons are under More."""
        if name in TOOLS:
            self.button("More").or_(self.button(name)).first.wait_for()
            if not self.button(name).count():
                self.button("More").click()
        self.button(name).click()

    def choose(self, name):
        self.press("Games")
        self.root.get_by_role("dialog", name="Games").get_by_role(
            "button", name=name, exact=True
        ).click()

    def click(self, code, tap=False):
        """Click on the index, which shows even when the card is covered."""
        card = self.card(code)
        (card.tap if tap else card.click)(position={"x": 14, "y": 10})

    def play(self, *moves, tap=False):
        for move in map(Move.parse, moves):
            if move.cards:
                for card in move.cards:
                    self.click(card, tap)
                self.wait_until_gone(move.cards[0])
            else:
                before = self.root.locator(".giza-pile").first.inner_text()
                turn = self.button(move.kind.title())
                turn.tap() if tap else turn.click()
                self._wait("root.querySelector('.giza-pile').innerText !== value", before)

    def wait_until_gone(self, card):
        """A card leaves before Python has answered, so this waits for the answer too."""
        self._wait("!root.querySelector(`[data-card='${value}'], [aria-busy=true]`)", str(card))

    def wait_until_still(self):
        self.page.evaluate("new Promise(go => requestAnimationFrame(() => setTimeout(go)))")
        self._wait("!root.getAnimations({subtree: true}).length", None)

    def _wait(self, condition, value):
        """Checked every frame, which is much quicker over a whole game than `expect`."""
        arguments = [self.root.element_handle(), value]
        self.page.wait_for_function(f"([root, value]) => {condition}", arg=arguments)

    def click_at_once(self, *moves):
        """Every click in one go, before the kernel can answer the first."""
        codes = [str(card) for move in map(Move.parse, moves) for card in move.cards]
        self.root.evaluate(
            """(root, codes) => codes.forEach(
                code => root.querySelector(`[data-card="${code}"]`).click())""",
            codes,
        )

    def walk_to(self, code):
        """Reach a free card with the arrow keys."""
        for _ in range(40):
            if self.focused_card() == str(code):
                return
            self.page.keyboard.press("Shift+ArrowRight")
        raise AssertionError(f"The arrow keys never reached {code}")

    def focused_card(self):
        return self.page.evaluate("document.activeElement.dataset.card")

    def has_focus(self):
        return self.root.evaluate("root => root.contains(root.getRootNode().activeElement)")

    def turn_on(self, label):
        self.press("Options")
        self.root.get_by_label(label).check()
        self.press("Close")
