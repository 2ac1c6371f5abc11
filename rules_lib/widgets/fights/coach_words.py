"""What the coach says. Each chance in it is an estimate, but for that of a single die."""

from rules_lib.engine.fights.coach.hints import Hint
from rules_lib.engine.fights.coach.luck import Luck, RareRoll
from rules_lib.engine.fights.coach.review import CostlyChoice, Retry
from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.text.details import OddsStyle, times_in
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import capitalised, count, percent, when

from .win_bar import about


def _both(first: float, second: float, style: OddsStyle) -> tuple[str, str]:
    """Two chances to win, in parts that are fine enough to tell them apart."""
    if style is OddsStyle.FIGURES:
        return f"{about(first)} of fights", about(second)
    parts = next((n for n in (10, 20) if round(n * first) != round(n * second)), 100)
    one, other = round(parts * first), round(parts * second)
    return (
        f"about {count(one, 'fight')} in {parts}" if one else "hardly any fights",
        f"about {other}" + when(not one, f" in {parts}") if other else "hardly any",
    )


def estimated(runs: int, skill: Skill) -> Html:
    how = f"Estimated from {runs} fights each, played on as {skill.players} would."
    return tag("p.rules-hint", how)


def hint_words(hint: Hint, skill: Skill, style: OddsStyle) -> Html:
    name, because = tag("b", hint.label), f"because {hint.reason.words}."
    advice = join("Try ", name, f", {because} ")
    if not hint.obvious:
        is_at_hand = len(hint.plan.steps) == 1
        return tag("p", name + f" is as good as anything here, {because}" if is_at_hand else advice)
    if not hint.chances:
        return tag("p", advice, f"It is close, though: {hint.obvious} may do as well.")
    if style is OddsStyle.NONE:
        return tag("p", advice, f"It does better than {hint.obvious}.")
    best, obvious = _both(*hint.chances, style)
    wins = f"It wins {best} from here, and {hint.obvious} wins {obvious}."
    return tag("p", advice, wins) + estimated(hint.runs, skill)


def choice_words(costly: CostlyChoice, period: str, style: OddsStyle, *, named: bool) -> Html:
    title = tag("b", f"{period} {costly.round} was a choice{when(named, f' for {costly.who}')}.")
    chosen, better, because = costly.chosen_label, costly.better_label, costly.reason.words
    if style is OddsStyle.NONE:
        return title + f" {better} does better there than {chosen}, because {because}."
    worse, best = _both(costly.chosen_chance, costly.better_chance, style)
    return title + f" {chosen} wins {worse} from there. {better} wins {best}, because {because}."


def _rarity(roll: RareRoll, style: OddsStyle) -> str:
    die, high, chance = roll
    rolled = f"{capitalised(die.name)} roll was a {die.face} on a d{die.sides}"
    if style is OddsStyle.NONE:
        return f" {rolled}."
    which = "which" if chance * die.sides == 1 else f"and one that {'high' if high else 'low'}"
    often = times_in(chance) if style is OddsStyle.WORDS else f"{percent(chance)} of the time"
    return f" {rolled}, {which} comes {often}."


def luck_words(luck: Luck, period: str, style: OddsStyle) -> Html:
    how = "It went your way!" if luck.swing > 0 else "It was nobody's fault."
    rarity = _rarity(luck.roll, style) if luck.roll else ""
    title = tag("b", f"{period} {luck.round} was luck.")
    deed = [luck.deed.title, *[each.text for each in luck.deed.steps if each.text][-1:]]
    return title + f" {how} {' '.join(dict.fromkeys(deed))}{rarity}"


def praise(*, won: bool) -> Html:
    title = "Well played!" if won else "You chose well."
    return tag("b", title) + " The coach found no choice to change."


def retry_words(retry: Retry, costly: CostlyChoice) -> Html:
    if retry.is_right:
        return tag("b", "Yes!") + f" {retry.label} is a good choice, because {retry.reason.words}."
    better = f"{costly.better_label} does better than {retry.label}, because {retry.reason.words}."
    return tag("b", "Not quite.") + f" {better} Have another go."
