"""Days of training, the points that a lead earns by them, and evolving. All are house rules."""

from rules_lib.engine.parties.members import Member
from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.engine.text.words import count, listed, when

from ..party import Party
from ..rulings import EVOLVING_LEVELS, LEVELS_A_DAY, POINTS_A_DAY
from ..sheets.fighter import ATTRIBUTES, Fighter
from ..sheets.growth import after_days, evolved_into, raised, species_of

POINTS, EVOLVED = "training points", "times evolved"  # marks


def leads(party: Party) -> list[Member[Fighter]]:
    return [each for each in party.members if not (each.benched or party.is_trainer(each))]


def points_of(member: Member[Fighter]) -> int:
    return member.marks.get(POINTS, 0)


def after_training(party: Party, days: int) -> Party:
    """For everyone whose player is here, in reserve or not."""
    here = {each.id for each in party.present}
    for each in (m for m in party.members if m.player in here or not m.benched):
        party = party.changed(each, sheet=after_days(each.sheet, days))
    for each in leads(party):
        party = party.marked(each, POINTS, points_of(each) + POINTS_A_DAY * days)
    levels = when(leads(party), f", and each Pokémon gains {LEVELS_A_DAY * days} levels")
    return party.told(
        f"After {count(days, 'day')} of training, everyone adds {days} to every attribute{levels}."
    )


def spent(party: Party, member: Member[Fighter], attribute: str) -> Party:
    """With all of its points put into that attribute."""
    sheet = raised(member.sheet, points_of(member), attribute)
    party = party.changed(member, sheet=sheet).marked(member, POINTS, 0)
    now = f"{ATTRIBUTES[attribute]} to {getattr(sheet, attribute)}"
    return party.told(f"{party.name(member)} practises hard, and raises {now}.")


def ready_for(member: Member[Fighter]) -> list[str]:
    """The species that it can evolve into now."""
    needed = EVOLVING_LEVELS[min(member.marks.get(EVOLVED, 0), len(EVOLVING_LEVELS) - 1)]
    kind = member.sheet.level >= needed and species_of(member.sheet)
    return [each.into for each in kind.all_evolutions] if kind else []


def evolved(party: Party, member: Member[Fighter], into: str) -> Party:
    name = party.name(member)
    if into not in (options := ready_for(member)):
        wanted = listed(options or ["nothing yet"], "or")
        raise RulesError(name, f"can evolve into {wanted}, and not {quoted(into)}.")
    party = party.changed(member, sheet=evolved_into(member.sheet, into))
    party = party.marked(member, EVOLVED, member.marks.get(EVOLVED, 0) + 1)
    return party.told(f"{name} glows, stretches, and evolves into {into}!")
