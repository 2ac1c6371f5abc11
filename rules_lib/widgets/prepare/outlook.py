"""An adventure's odds in words, and a chart of where parties fall."""

from textwrap import shorten

from rules_lib.engine.adventures.adventure import Adventure
from rules_lib.engine.adventures.evening import can_end_it
from rules_lib.engine.adventures.outlook import Choice, Ending, Outlook
from rules_lib.engine.adventures.sizing import CHANCES
from rules_lib.engine.solvers.solution import Room, Solution
from rules_lib.engine.text.html import Html, chart_text, table, tag
from rules_lib.engine.text.words import listed, percent, when

from ..fights.prospects import doubt
from ..kit.buttons import fold
from ..kit.chart import chart_html, layout
from ..kit.sentences import sentence
from ..table.story import way_label
from .glances import AFTER

_ACROSS, _UP = "Scene", "Parties that fall"
_MOST_BARS, _LETTERS = 9, 18
_MUCH_WORSE = 0.2
_PLAYERS = {"newcomer": "newcomers", "expert": "experts"}


def _fights(adventure: Adventure, odds: Solution) -> dict[int, Room]:
    pairs = enumerate(zip(adventure.scenes, odds.rooms, strict=True), 1)
    return {place: room for place, (scene, room) in pairs if can_end_it(scene)}


def _about(odds: Solution, chance: float) -> str:
    return when(0.005 <= chance < 0.995, "about ") + odds.percent(chance)


def _hardest(found: Outlook) -> Ending:
    return min(found.endings, key=lambda each: each.odds.win)


def verdict(found: Outlook) -> str:
    if not found.endings:
        return "No choice leads to the end, so the party can never finish."
    said = [f"“{e.name}” {_about(e.odds, float(e.odds.win))} of the time" for e in found.endings]
    best = when(found.choices, f"By the best route{when(said[1:], ' to each')}, ")
    return f"{best}{'the' if best else 'The'} party reaches {listed(said, 'or')}."


def _dangers(adventure: Adventure, found: Outlook) -> str:
    """What the best route keeps out of sight: where it fails, and the choice that is far worse."""
    ending, fights = _hardest(found), [each for each in adventure.scenes if each.has_a_fight]
    is_sized = any(each.challenge for each in fights)
    said = ["That is with no defeat on the way."] * (is_sized and all(map(can_end_it, fights)))
    odds, worst = ending.odds, max(ending.odds.rooms, key=lambda room: room.falls)
    picks = dict.fromkeys(
        f"“{way_label(adventure, way)}”"
        for fork, way in reversed(list(ending.picks.items()))
        if odds.rooms[adventure.places[fork.scene]].reached
    )
    if route := ", then ".join(picks):
        said.append(f"The best route{when(found.endings[1:], f' to “{ending.name}”')} is {route}.")
    if worst.falls >= 0.005:
        said.append(f"Most falls are at “{worst.name}”.")
    if odds.draw >= 0.005:
        said.append("Some evenings end another way, or go round in circles.")
    chances = [(max(each.chances.values(), default=0), each.way) for each in found.choices]
    if chances and (risky := min(chances, key=lambda each: each[0]))[0] < odds.win - _MUCH_WORSE:
        way = way_label(adventure, risky[1])
        said.append(f"After “{way}”, the chance is {_about(odds, risky[0])}.")
    return " ".join(said)


def _method(found: Outlook) -> str:
    odds = _hardest(found).odds
    points = when(found.helped, ", and spends a story point on a second try")
    return (
        f"For {_PLAYERS[found.skill]}, estimated from {odds.runs:,} evenings. Very likely "
        f"{doubt(odds)}. An evening counts if the party is never beaten. Wounds and used items "
        f"carry over. The best member tries each test{points}."
    )


def _left_out(adventure: Adventure) -> str:
    scenes = adventure.scenes
    sized = {each.challenge.hardness for each in scenes if each.challenge}
    aims = [f"{hardness} {percent(aim)}" for hardness, aim in CHANCES.items() if hardness in sized]
    joins = any(each.loot.joins or (each.trial and each.trial.prize.joins) for each in scenes)
    said = [
        "At the table, a beaten party can rest and go on.",
        when(
            any(each.has_a_fight and not can_end_it(each) for each in scenes),
            "Here it does so only where a scene has a choice for losing.",
        ),
        when(
            aims,
            "Fights with foes to suit the party are not played out, and leave no wounds. Each is "
            f"won as often as the book aims for, with a well party: {', '.join(aims)}.",
        ),
        when(joins, "Pokémon that join on the way are left out."),
    ]
    return " ".join(filter(None, said))


def _choices_table(adventure: Adventure, found: Outlook) -> Html:
    odds, names = _hardest(found).odds, [each.name for each in found.endings]

    def row(choice: Choice) -> list[str]:
        scene, ways = adventure.scene(choice.fork.scene), choice.fork.ways
        after = next((f", {AFTER[way.after]}" for way in ways if way.after), "")
        chances = (odds.percent(choice.chances[n]) if n in choice.chances else "–" for n in names)
        return [f"{scene.title}{after}: {way_label(adventure, choice.way)}", *chances]

    caption = f"The chance of each ending after a choice, from {found.tries} tries each"
    return table(caption, ["Choice", *names], map(row, found.choices))


def _brief(percentage: str) -> str:
    return {"nearly 0%": "&lt;1%", "nearly 100%": "&gt;99%"}.get(percentage, percentage)


def _figure(rooms: dict[int, Room], odds: Solution) -> dict[str, object]:
    """The bars lie flat, to leave room for the scenes' names."""
    shares = [round(100 * each.falls, 1) for each in rooms.values()]
    bars = {
        "type": "bar",
        "orientation": "h",
        "x": shares,
        "y": [
            chart_text(shorten(f"{place}. {each.name}", _LETTERS, placeholder="…"))
            for place, each in rooms.items()
        ],
        "text": [_brief(odds.percent(each.falls)) for each in rooms.values()],
        "textposition": "outside",
        "cliponaxis": False,
        "constraintext": "none",
        "hoverinfo": "none",
        "marker": {"color": "var(--rules-accent)", "cornerradius": 6},
    }
    look = layout("", f"{_UP} there", max(*shares, 10), numeric=False, legend=False)
    look["xaxis"], look["yaxis"] = (
        look["yaxis"],
        look["xaxis"] | {"autorange": "reversed", "ticksuffix": " "},
    )
    look["xaxis"]["showgrid"] = False
    look["margin"] |= {"l": 128, "r": 32, "t": 4}
    return {"data": [bars], "layout": look}


def _falls_table(adventure: Adventure, ending: Ending) -> Html:
    odds = ending.odds
    rows = (
        (f"{place}. {room.name}", odds.percent(room.reached), odds.percent(room.falls))
        for place, room in _fights(adventure, odds).items()
    )
    caption = f"Where parties fall, on the way to “{ending.name}”"
    return table(caption, [_ACROSS, "Get there", "Fall there"], rows)


def _falls(adventure: Adventure, ending: Ending) -> Html:
    if not (rooms := _fights(adventure, ending.odds)):
        return Html()
    worst = sorted(rooms, key=lambda place: -rooms[place].falls)[:_MOST_BARS]
    chart = chart_html(_figure({n: rooms[n] for n in sorted(worst)}, ending.odds), _ACROSS, _UP)
    numbers = fold("The numbers in the chart", _falls_table(adventure, ending), key="falls")
    return tag("div.rules-falls", chart, style=f"--bars:{len(worst)}") + numbers


def outlook_html(adventure: Adventure, found: Outlook) -> Html:
    said = sentence(verdict(found), "rules-verdict")
    if not found.endings:
        return said
    said += sentence(_dangers(adventure, found), "rules-detail")
    said += when(found.choices, _choices_table(adventure, found))
    how = sentence(f"{_method(found)} {_left_out(adventure)}", "rules-hint")
    return said + _falls(adventure, _hardest(found)) + how
