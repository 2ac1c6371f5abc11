"""Each limit that the docs state, as a reader meets it: just under, and just over."""

import json
import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace

from rules_lib import RulesError, pokedex, poketopia
from rules_lib.engine.adventures.adventure import Adventure, Scene
from rules_lib.games import GAMES
from rules_lib.play.workspace import Workspace, use_workspace
from rules_lib.pokedex.stats import Stats
from rules_lib.store.codes import read_code
from rules_lib.store.storage import Storage
from rules_lib.widgets.odds import DicePanel
from rules_lib.widgets.poketopia import TablePanel
from rules_lib.widgets.saves import ShowdownPanel
from tests.backstage import form_of

from .panels import Stopwatch, buttons

_SET = "Pikachu\n- Thunder Shock\n\n"


def _refuse_if(panel):
    for error in form_of(panel).errors.values():
        raise error


def _lab(first, *others):
    def work(watch):
        panel = DicePanel(others=[{"dice": "1"}] * len(others))
        for place, dice in enumerate(others):
            watch.use(panel, name=f"others/{place}/dice", value=dice)
        watch.use(panel, name="dice", value=first)
        _refuse_if(panel)
        watch.work_on(panel, "counting", seconds=60)
        watch.use(panel, press=buttons(panel)["Roll"])

    return work


def _paste(text):
    def work(watch):
        panel = ShowdownPanel()
        watch.use(panel, name="team", value=text)
        _refuse_if(panel)
        if len((team := pokedex.read_team(text)).sets) < text.count("Pikachu"):
            raise RulesError("paste", " ".join(team.notices))

    return work


def _once(call, *arguments):
    return lambda watch: watch.time("the call", call, *arguments)


def _link(text):
    return _once(read_code, urlsafe_b64encode(zlib.compress(text.encode())).decode())


def _sides(game, size):
    """Its first turn, against one foe."""
    rules = GAMES[game]
    foe = rules.bestiary.foe("Rattata", 5, rules.rulings())

    def work(watch):
        party = rules.party(["Pikachu"])
        fight = watch.time("setting up", party.fight, [foe] * size)
        watch.time("its first turn", fight.choose, fight.pending.advice)

    return work


def _table(change):
    """The change is made beforehand, and the table then opens on it."""

    def work(watch):
        use_workspace(workspace := Workspace(Storage(), waits=False))
        campaigns = workspace.campaigns(GAMES["poketopia"])
        campaigns.start("Big", [poketopia.Pokemon(species="Pikachu")])
        change(campaigns)
        use_workspace(Workspace(Storage(workspace.storage.under("")), waits=False))
        panel = watch.time("opening the table", TablePanel)
        watch.use(panel, press='show-pane ["Journal"]')

    return work


def _party(**parts):
    return _table(lambda campaigns: campaigns.change_party(lambda p: replace(p, **parts)))


def _members(size):
    sheets = [poketopia.Pokemon(species=n + 1) for n in range(size)]
    return _table(lambda campaigns: campaigns.start("Crowd", sheets))


def _campaigns(size):
    return _table(lambda campaigns: [campaigns.start(f"No. {n}") for n in range(size - 1)])


def _scenes(size):
    scenes = [Scene(id=f"s{n}", title=f"Room {n}", text="a" * 2000) for n in range(size)]
    return _table(
        lambda c: c.change(
            lambda now: now.keeping(Adventure(id="long", title="Long", scenes=scenes))
        )
    )


def _best_play(hp):
    def work(watch):
        one = poketopia.Pokemon(species="Chansey", bought=Stats(hp=hp - 6))
        search = poketopia.BestPlay(one, one, balls={"poke": 10})
        steps = search.planner(thorough=False).advise([search.moment(None, None, None, False)])
        for _ in range(2000):
            watch.time("a step", next, steps)

    return work


def cases():
    """By each limit's name: how to make work of a size, and the largest size allowed."""
    return {
        "dice in a roll": (lambda n: _lab(f"{n}d2"), 1000),
        "sides on a die": (lambda n: _lab(f"2d{n}"), 10_000),
        "characters in a roll": (lambda n: _lab("d4+" * 166 + "1" * (n - 498)), 500),
        "brackets": (lambda n: _lab("(" * n + "d6" + ")" * n), 20),
        "counting one roll": (lambda n: _lab(f"{n}d200"), 199),
        "counting a product": (lambda n: _lab(f"1d1000*1d{n}"), 920),
        "totals in the lab": (lambda n: _lab(f"1d{n}*1000+1d1000"), 1000),
        "totals of four rolls": (
            lambda n: _lab(f"1d{n}*500+1d500", *(f"1d500*500+1d500+{k}" for k in (1, 2, 3))),
            500,
        ),
        "Pokémon in a paste": (lambda n: _paste(_SET * n), 30),
        "characters in a paste": (lambda n: _paste(_SET.ljust(n - 1, "\n") + "-"), 20_000),
        "a link's depth": (lambda n: _link('{"v":2,"a":' * n + "0" + "}" * n), 40),
        "a link's size": (lambda n: _link(json.dumps({"v": 2, "a": "a" * (n - 17)})), 1_000_000),
        "a PokeTopia side": (lambda n: _sides("poketopia", n), 30),
        "an OPKRPG side": (lambda n: _sides("opkrpg", n), 20),
        "a Mystery Dungeon side": (lambda n: _sides("mystery-dungeon", n), 20),
        "a Po kay mans side": (lambda n: _sides("pokaymans", n), 6),
        "members": (_members, 200),
        "kinds of thing": (lambda n: _party(bag={f"Thing {k}": 999 for k in range(n)}), 200),
        "campaigns": (_campaigns, 30),
        "scenes": (_scenes, 40),
        "states in best play": (_best_play, 54),
    }


def just_under_and_over(name):
    """Whether each is refused, the longest hold, and what that was."""
    make, most = cases()[name]
    for size in (most, most + 1):
        watch, refusal = Stopwatch(), ""
        use_workspace(Workspace(Storage(), waits=False))
        try:
            make(size)(watch)
        except RulesError as error:
            refusal = str(error)
        yield size, refusal, watch.longest, watch.blame
