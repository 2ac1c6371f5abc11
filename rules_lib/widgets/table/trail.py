"""A chapter's map: where the party is, the few places that it can go next, and its goal."""

from collections.abc import Callable, Sequence

from rules_lib.engine.adventures.adventure import Scene, Sign
from rules_lib.engine.journeys.stories import CHAPTERS, chapter_number
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.play.activities import Deed
from rules_lib.play.commands import Command
from rules_lib.play.places import OUTDOORS
from rules_lib.play.walks import Walker
from rules_lib.pokedex.habitats import PLACES
from rules_lib.store.campaign import Campaign

from ..kit.looks import member_look
from ..kit.tokens import Look, icon, token

_SIGNS = {
    Sign.GRASS: ("high-grass", "grass"),
    Sign.RIVAL: ("billed-cap", "fighting"),
    Sign.STRANGER: ("hooded-figure", "poison"),
    Sign.SHOP: ("shop", "water"),
    Sign.REST: ("campfire", "fire"),
    Sign.BOSS: ("trophy-cup", "psychic"),
    Sign.TRAIL: ("hiking", "ground"),
    Sign.MYSTERY: ("crystal-ball", "ghost"),
    Sign.TREASURE: ("open-treasure-chest", "electric"),
    Sign.JOB: ("ticket", "ice"),
    Sign.STAIRS: ("dungeon-gate", "steel"),
    Sign.DUEL: ("crossed-swords", "dragon"),
    Sign.TROUBLE: ("bandit", "dark"),
}
_MOST_IN_A_ROW, _MOST_BEHIND, _MOST_HERE = 3, 4, 3


def sign_token(sign: Sign, size: str = "medium") -> Html:
    picture, colour = _SIGNS[sign]
    return token(Look(picture, [colour]), size)


def backdrop(walker: Walker) -> str:
    """The scene's own place, or else that of the last one that had any."""
    been = (walker.adventure.scene(id) for id in walker.walk.done if id in walker.adventure.places)
    places = [each.place for each in (*been, walker.scene) if each.place in PLACES]
    return places[-1] if places else OUTDOORS


def heading(walker: Walker) -> Html:
    """The chapter, and a star for each badge."""
    number, won = chapter_number(walker.adventure.id), len(walker.walk.badges)
    stars = (tag(f"span{when(n <= won, '.rules-won')}", icon("round-star")) for n in CHAPTERS)
    badges = tag("span.rules-badges", stars, role="img", aria_label=f"{won} of {len(CHAPTERS)} won")
    title = when(number, f"{number} · ") + walker.adventure.title
    return tag("p.rules-chapter", tag("span", title), when(number, badges))


def signposts(walker: Walker) -> list[Scene | None]:
    """For each way that is open, the scene that the map shows for it. One alone needs no map."""
    found = [walker.adventure.scene(way.to) if way.to else None for way in walker.ways]
    found = [each if each and each.sign and found.count(each) == 1 else None for each in found]
    return found if sum(map(bool, found)) > 1 else [None] * len(found)


def _paths(number: int, style: str) -> Html:
    """From the middle of one edge, to each of so many columns on the other."""
    ends = ((2 * place + 1) * 50 / number for place in range(number))
    lines = (tag("path", d=f"M50 20C50 6 {x:.0f} 14 {x:.0f} 0") for x in ends)
    box = {"viewBox": "0 0 100 20", "preserveAspectRatio": "none", "aria_hidden": True}
    return tag(f"svg.rules-footpaths {style}", lines, **box)


def _behind(walker: Walker) -> Html:
    known = walker.adventure.places
    left = (id for id, done in walker.walk.done.items() if done.left and id in known)
    signs = [
        sign for id in left if id != walker.scene.id and (sign := walker.adventure.scene(id).sign)
    ]
    return tag("span.rules-behind", (sign_token(each, "tiny") for each in signs[-_MOST_BEHIND:]))


def trail_html(
    campaign: Campaign,
    walker: Walker,
    stops: Sequence[tuple[Deed, Scene]],
    press: Callable[[str], Command] | None = None,
) -> Html:
    """Each stop is a way, and the scene behind it. With nothing to `press`, it is a picture."""

    def stop(way: Deed, scene: Scene) -> Html:
        assert scene.sign
        words = (
            tag("strong", way.label),
            " ",
            when(scene.hint, tag("small", scene.hint)),
            way.voters,
        )
        does = {"data_press": press(way.key), "aria_pressed": way.pressed} if press else {}
        return tag(
            f"{'button' if press else 'div'}.rules-stop", sign_token(scene.sign), words, **does
        )

    party, across = campaign.party, min(len(stops), _MOST_IN_A_ROW)
    across = 2 if len(stops) == 2 * 2 else across
    leads = [(party.along(each) or party.team(each))[0] for each in party.present]
    here = [token(member_look(each, party.members), "small") for each in leads[:_MOST_HERE]]
    goal = walker.adventure.goal
    far_off = join(
        tag("div.rules-goal", sign_token(Sign.BOSS, "small"), tag("strong", goal)),
        _paths(across, "rules-unknown"),
    )
    has_come = walker.scene.sign is Sign.BOSS or any(s.sign is Sign.BOSS for _, s in stops)
    return tag(
        "div.rules-trail",
        when(goal and not has_come, far_off),
        tag(
            "div.rules-stops",
            (stop(*each) for each in stops),
            style=f"--across:{across}",
        ),
        _paths(across, "rules-open"),
        tag(
            "div.rules-here",
            _behind(walker),
            tag("span.rules-band", here),
            tag("b", "You are here"),
        ),
        role="group",
        aria_label="Which way?",
        data_place=backdrop(walker),
        data_key="trail",
    )
