"""Changes that a tab holds, put on top of what another tab has committed meanwhile."""

from contextlib import suppress
from dataclasses import replace

from rules_lib.engine.parties.members import new_id
from rules_lib.engine.text.checks import RulesError
from rules_lib.games import GAMES
from rules_lib.games.registry import game_or_stand_in, is_absent

from .campaigns import CampaignStore, Stored
from .keys import CURRENT, PANELS, SPLIT, campaign_of
from .rulings import RulingsStore
from .storage import Changes, Overlay, Storage
from .undo import Change


def _campaigns_in(mine: Overlay) -> list[tuple[str, str]]:
    found = {campaign_of(key) for key in mine.changes}
    return sorted(each for each in found if each and (each[0] in GAMES or is_absent(each[0])))


def _needed_to_play(storage: Storage, slug: str, id: str) -> dict[str, str]:
    game = game_or_stand_in(slug)
    entries = {key: storage.get(key) for key in CampaignStore(game, storage).keys(id)}
    rulings = RulingsStore(game, storage).changed()
    return {key: text for key, text in entries.items() if text is not None} | rulings


def at_stake(mine: Storage, source: Storage) -> dict[str, str]:
    """What `source` has of the campaigns that a page is playing, and of all that it holds."""
    held = mine if isinstance(mine, Overlay) else Overlay(mine)
    entries = {key: text for key in held.changes if (text := source.get(key)) is not None}
    for slug, id in {*mine.in_use.items(), *_campaigns_in(held)}:
        entries |= _needed_to_play(source, slug, id)
    return entries


def cleared_away(mine: Overlay, after: Storage) -> dict[str, str]:
    """The entries of any campaign in play that has vanished without first being deleted."""
    lost: dict[str, str] = {}
    for slug, id in mine.in_use.items():
        store = CampaignStore(game_or_stand_in(slug), mine.below)
        if store.has(id) and after.get(store.key(id)) is None and not store.heading(id).deleted:
            lost |= _needed_to_play(mine.below, slug, id) | {CURRENT + slug: id}
    return {key: text for key, text in lost.items() if after.get(key) is None}


def _combine(store: CampaignStore, base: Stored, mine: Stored) -> Changes:
    """Nothing, if they clash."""
    from .combining import combined  # few pages ever need it

    theirs = store.load(mine.campaign.id)
    both = combined(base.campaign, mine.campaign, theirs.campaign)
    if both.clashes:
        return {}
    written, lines = store.writer.write(both.value), len(theirs.campaign.party.journal)
    change = Change.between(theirs.written, written, label="Play from another tab", lines=lines)
    latest = theirs._replace(revision=max(mine.revision, theirs.revision))
    trail = theirs.trail.folded(theirs.written, lines).then(change)
    return store.following(latest, both.value, written, trail)[1]


def _keep_both(slug: str, id: str, mine: Storage, base: Storage, result: Storage) -> None:
    """As one campaign if they can be combined, or else as two."""
    store, own, old = (CampaignStore(game_or_stand_in(slug), each) for each in (result, mine, base))
    ours = own.load(id)
    with suppress(RulesError):  # what cannot be read is never written over
        if not old.has(id) and store.holds(ours.campaign):
            return
        if changes := _combine(store, old.load(id), ours):
            result.set_all(changes)
            return
    other = replace(ours.campaign, id=new_id()).called("other tab")
    store.put(other)
    result.set_all({CURRENT + slug: other.id, SPLIT + slug: other.name})


def rebased(mine: Overlay, base: Storage, theirs: Storage) -> dict[str, str | None]:
    """The changes to make to `theirs`. Both it and `mine` grew from `base`."""
    result = Overlay(theirs)
    for key, text in mine.changes.items():
        if key.startswith(PANELS) and text and theirs.get(key) not in (base.get(key), text, None):
            result.set(f"{key.rpartition('/')[0]}/{new_id()}", text)
        elif not campaign_of(key):
            result.set(key, text)
    for slug, id in _campaigns_in(mine):
        own, other = (CampaignStore(game_or_stand_in(slug), each) for each in (mine, theirs))
        was, ours, now = (each.get(own.key(id)) for each in (base, mine, theirs))
        if now in (None, was):
            result.set_all({key: mine.get(key) for key in {*own.keys(id), *other.keys(id)}})
        elif ours not in (None, was, now):
            with suppress(RulesError):  # ours is damaged, so it was not being played
                _keep_both(slug, id, mine, base, result)
    return result.changes
