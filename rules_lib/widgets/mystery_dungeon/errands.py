"""What one explorer can do in town, and to grow. The table and the chapters' panels share these."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, cast

from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.words import count, listed, some, when
from rules_lib.mystery_dungeon import Explorer, Item, Juice, Party, item
from rules_lib.mystery_dungeon.rules.items import LISTED, Power
from rules_lib.mystery_dungeon.rules.moves import MOST_MOVES, caveat
from rules_lib.mystery_dungeon.rules.points import label
from rules_lib.mystery_dungeon.sheets import growth, town
from rules_lib.play.activities import Deed, Roller
from rules_lib.play.form import Inputs

from ..table.town import price_tag, ware_label
from ..table.usual import giving
from .asks import STATS

FOR_GOOD = (Power.GUMMI, Power.LEVELS, Power.GINSENG, Power.TEACHES, Power.EVOLVES)


def _with_caveat(detail: str, move: str) -> str:
    return "; ".join(filter(None, [detail, caveat(move)]))


@dataclass(frozen=True)
class Errands:
    """Each public method gives the deeds of one place, from what its controls hold."""

    party: Party
    id: str
    asked: Inputs

    @property
    def _explorer(self) -> Explorer:
        return cast(Explorer, self.party.member(self.id).sheet)

    def _done(self, change: Callable[[Explorer], Explorer], words: str) -> Party:
        after = change(self._explorer)
        told = ", and ".join(filter(None, [words, growth.how_grown(self._explorer, after)]))
        return self.party.did(self.id, lambda _: after, told)

    def _deed(
        self,
        group: str,
        name: str,
        detail: object,
        words: str,
        do: Callable[..., Explorer],
        *given: object,
        **options: object,
    ) -> Deed:
        """`words` go in the journal, before any growth that comes of it."""
        return Deed(
            name,
            lambda _roll: self._done(lambda explorer: do(explorer, *given, **options), words),
            str(detail),
            group,
            thing=next((each.kind for each in given if isinstance(each, Item)), ""),
        )

    def _owned(self, *powers: Power) -> list[Item]:
        things = dict.fromkeys(self._explorer.bag.everything)
        return [each for each in things if not powers or each.power in powers]

    def _learning(self) -> dict[str, Any]:
        return {"forget": self.asked["move"] or None, "damage_dice": self.asked["damage_dice"]}

    def _light(self) -> dict[str, Any]:
        light = self.asked.get("light_source", "no")
        return {"needs_light_source": light != "no", "at_light_source": light == "here"}

    def _with_the_item(
        self, group: str, name: str, do: Callable[[Item], Party], detail: str = ""
    ) -> Deed:
        """What was typed is read only once the deed is pressed."""
        return Deed(name, lambda _roll: do(self.party.item(self.asked["thing"])), detail, group)

    def _bought(self, thing: Item) -> Party:
        words = f"buys {some(thing.name)} for {town.price_of(thing)}"
        return self._done(partial(town.buy, thing=thing), words)

    def _found(self, thing: Item) -> Party:
        return self._done(
            lambda explorer: town.receive(explorer, thing), f"finds {some(thing.name)}"
        )

    def _purchase(self, group: str) -> Deed:
        price = ""
        with suppress(RulesError):
            thing = self.party.item(self.asked["thing"])
            price = when(cost := town.price_of(thing), f"{thing.name}, {cost}")
        return self._with_the_item(group, "Buy the item", self._bought, price)

    def kecleon(self) -> Iterator[Deed]:
        yield from self.order()
        yield from self.shelf()

    def order(self) -> Iterator[Deed]:
        yield self._purchase("From the list")

    def shelf(self) -> Iterator[Deed]:
        needed = [item(way.item) for way in self._explorer.entry.all_evolutions if way.item]
        made_up = map(item, self.party.offered)
        prices = {each: each.price for each in (*LISTED, *needed, *made_up) if each.price}
        for each in sorted(prices, key=prices.__getitem__):
            have = self._explorer.bag.everything.count(each)
            does = f"{each.text} {each.note}".strip()
            tag = ware_label(does, have, price_tag(prices[each], self._explorer.money))
            yield Deed(each.name, giving(self._bought, each), tag, "Buy", thing=each.kind)
        for each in (e for e in self._owned() if town.price_of(e) is not None):
            price = town.sale_price(self._explorer, each)
            words = f"sells {some(each.name)} for {price}"
            yield self._deed("Sell", each.label, price, words, town.sell, each)

    def _drink(self, gummi: Item, roll: Roller) -> Party:
        stats = growth.different_stats([self.asked[name] for name in STATS], len(STATS))
        face = self.asked.get("face") or int(roll(Juice()).faces[0])
        drink = partial(town.drink_juice, face=face, stats=stats, gummi=gummi)
        return self._done(drink, f"drinks {gummi.name} juice, rolls a {face}")

    def _won(self, prize: Item) -> Party:
        words = f"wins {prize.name} in the lottery"
        return self._done(partial(town.play_lottery, prize=prize), words)

    def spinda(self) -> Iterator[Deed]:
        for gummi in self._owned(Power.GUMMI):
            yield Deed(
                gummi.label, partial(self._drink, gummi), group="Drink as juice", thing=gummi.kind
            )
        swap = self.asked["swap"]
        prize = "Silver Ticket" if swap[2:] else "Resurrect Seed"
        words = f"swaps {listed(swap)} for a {prize}"
        yield self._deed("Café", "Swap the items", "", words, town.exchange, swap)
        if "thing" in self.asked:
            yield self._with_the_item(
                "Café", "Play the lottery", self._won, "the DM names the prize"
            )

    def electivire(self) -> Iterator[Deed]:
        explorer, fee, moves = self._explorer, town.LINK_FEE, self.asked["link"]
        paying = f"pays Electivire {fee}"
        words = f"{paying} to link {listed(moves)}"
        yield self._deed("Links", "Link them", fee, words, town.link, moves)
        for link in explorer.links:
            words = f"{paying} to unlink {listed(link)}"
            yield self._deed("Links", f"Unlink {link[0]}", fee, words, town.unlink, link[0])
        known = {move.name for move in explorer.moves}
        for name in (move.name for move in explorer.learnable if move.name not in known):
            detail = _with_caveat(str(fee), name)
            yield self._deed(
                "Remember", name, detail, paying, town.relearn, name, **self._learning()
            )

    def bank(self) -> Iterator[Deed]:
        amount, held = self.asked["amount"], f"it holds {self._explorer.banked}"
        words = f"pays {amount} into the bank"
        yield self._deed("Bank", "Pay in", amount, words, town.deposit, amount)
        words = f"takes {amount} out of the bank"
        yield self._deed("Bank", "Take out", held, words, town.withdraw, amount)

    def storeroom(self) -> Iterator[Deed]:
        for each in self._owned():
            yield self._deed("Store", each.label, "", f"stores {each.name}", town.store, each)
        for each in dict.fromkeys(self._explorer.stored):
            words = f"fetches {each.name} from the storeroom"
            yield self._deed("Fetch", each.label, "", words, town.fetch, each)

    def loot(self) -> Iterator[Deed]:
        amount = self.asked["amount"]
        yield self._with_the_item("Gain", "Take the item", self._found)
        words = f"finds {amount:,} money"
        yield self._deed("Gain", "Take the money", amount, words, town.receive, money=amount)

    def hands(self) -> Iterator[Deed]:
        bag = self._explorer.bag
        for each in dict.fromkeys(bag.items):
            yield self._deed("Hold", each.label, "", f"holds {each.name}", town.hold, each)
        for each in dict.fromkeys(bag.hands):
            yield self._deed("Put away", each.label, "", f"puts {each.name} away", town.stow, each)

    def finds(self) -> Iterator[Deed]:
        yield from self.loot()
        yield self._purchase("Gain")
        yield from self.hands()

    def levels(self) -> Iterator[Deed]:
        explorer, asked = self._explorer, self.asked
        if "xp" in asked:
            xp = asked["xp"]
            words = f"gains {xp} XP"
            yield self._deed("Levels", "Add the experience", "", words, growth.award, xp=xp)
        stats, cost = (asked[name] for name in STATS[:2]), f"{growth.LEVEL_XP} experience"
        yield self._deed("Levels", "Level up", cost, "", growth.level_up, *stats)
        if offers := growth.new_moves(explorer):
            full = when(len(explorer.moves) == MOST_MOVES, "pick a move to forget")
            detail = f"and forget {asked['move']}" if asked["move"] else full
            for new in offers:
                yield self._deed(
                    "Learn",
                    new.name,
                    _with_caveat(detail, new.name),
                    "",
                    growth.learn,
                    new.name,
                    **self._learning(),
                )
        left = growth.pass_up(explorer).offered if explorer.offered else ()
        if earlier := [name for name in explorer.offered if name not in left]:
            words = f"passes up {listed(earlier)}"
            yield self._deed("Learn", "Pass up", listed(earlier), words, growth.pass_up)
        if forms := growth.evolutions(explorer):
            attribute = asked["attribute"]
            for into in forms:
                how = {"into": into, **self._light()}
                detail = f"+1 {label(attribute)}"
                yield self._deed("Evolve", into, detail, "", growth.evolve, attribute, **how)
            words = "chooses never to evolve"
            yield self._deed("Evolve", "Refuse", "for good", words, growth.refuse_evolution)

    def story(self) -> Iterator[Deed]:
        asked, size = self.asked, growth.skill_allowance(self._explorer)
        if "story_points" in asked:
            won = asked["story_points"]
            words = f"{'loses' if won < 0 else 'gains'} {count(abs(won), 'story point')}"
            yield self._deed("Award", "Add the points", "", words, growth.award, story_points=won)
        skills, anyway = asked["skills"], asked.get("anyway", False)
        for name, cost, buy in (
            ("Skill bonuses", growth.BONUS_COST, growth.buy_bonuses),
            ("New skills", growth.SKILLS_COST, growth.buy_skills),
        ):
            words = f"spends {cost} story points on {listed((size and skills) or ['nothing'])}"
            detail = f"{size} for {cost} points"
            yield self._deed("Buy", name, detail, words, buy, skills, anyway=anyway)
        attribute, cost = asked["attribute"], growth.ATTRIBUTE_COST
        name = f"+1 {label(attribute)}"
        words = f"spends {cost} story points on {name}"
        yield self._deed("Buy", name, f"{cost} points", words, growth.buy_attribute, attribute)

    def items(self) -> Iterator[Deed]:
        """Those that change the sheet for good."""
        asked = self.asked
        if "thing" in asked:
            yield self._with_the_item("Find", "Put it in the bag", self._found)
        how = {
            "stats": [asked[name] for name in STATS[:2]],
            "move": asked["move"] or None,
            "attribute": asked["attribute"],
            "damage_dice": asked["damage_dice"],
            **self._light(),
        }
        for thing in self._owned(*FOR_GOOD):
            forms = [w.into for w in self._explorer.entry.all_evolutions if w.item == thing.kind]
            for into in forms or [""]:
                name, words = thing.label + when(forms[1:], f" for {into}"), f"uses {thing.name}"
                detail = when(into, f"to become {into}")
                if thing.power is Power.TEACHES:
                    detail = caveat(growth.taught_by(thing))
                yield self._deed(
                    "Use", name, detail, words, growth.use, thing, into=into or None, **how
                )
