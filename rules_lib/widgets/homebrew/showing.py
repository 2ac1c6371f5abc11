"""A made-up thing in a picture and a few words."""

from rules_lib.engine.parties.items import Item
from rules_lib.engine.text.html import Html, table, tag
from rules_lib.engine.text.words import coins, count, listed, percent, when
from rules_lib.games import GAMES
from rules_lib.play.workspace import Workspace
from rules_lib.pokedex import Category, Move, Species
from rules_lib.pokedex.packs import Pack, Thing

from ..kit.picker import badges
from ..kit.sentences import sentence
from ..kit.tokens import item_icon, look_of, token, type_token


def is_playable(thing: Thing) -> bool:
    """An item may be for a game that this book lacks."""
    if not isinstance(thing, Item):
        return True
    game = GAMES.get(thing.game)
    return bool(game and game.has("items") and game.items.usable((thing,)))


def picture(thing: Thing, size: str = "small") -> Html:
    if isinstance(thing, Species):
        return token(look_of(thing), size)
    if isinstance(thing, Move):
        return type_token(thing.type or "normal")
    return item_icon(thing.like)


def _of_species(one: Species) -> str:
    total, usual = sum(one.base_stats), sum(one.original.base_stats)
    words = [f"Its base stats add up to {total}{when(one.like, f', and {one.like}’s to {usual}')}."]
    if own := [each.name for each in one.moves if each.id]:
        words.append(f"It learns {listed(list(dict.fromkeys(own)))}.")
    if one.origin:
        words.append(f"{one.origin.species} can evolve into it.")
    if one.evolutions:
        words.append(f"It evolves into {listed([each.into for each in one.evolutions], 'or')}.")
    return " ".join(words)


def _of_move(one: Move) -> str:
    power = f"power {one.power}" if one.power else "no fixed power"
    does = f"A {one.category} attack, with {power}."
    words = ["It does no damage." if one.category is Category.STATUS else does]
    words += [f"It can cause {one.status}."] * bool(one.status)
    return " ".join([*words, *[f"In other ways it is like {one.like}."] * bool(one.like)])


def _of_item(one: Item, workspace: Workspace) -> str:
    if not is_playable(one):
        return "This book cannot use it. It stays in the pack."
    game = GAMES[one.game]
    rulings = workspace.store(game).rulings
    price, does = game.items.price(one, rulings), game.items.does(one, rulings)
    shop = "No shop sells it." if price is None else when(price, f"It costs {coins(price)}.")
    return f"For {game.name}. {does}{when(does[-1] not in '.!?', '.')} {shop}".strip()


def about(thing: Thing, workspace: Workspace) -> str:
    if isinstance(thing, Item):
        return _of_item(thing, workspace)
    return _of_species(thing) if isinstance(thing, Species) else _of_move(thing)


def _types(thing: Thing) -> Html:
    if isinstance(thing, Species):
        return badges(thing.types)
    return badges([thing.type]) if isinstance(thing, Move) and thing.type else Html()


def portrait(thing: Thing, workspace: Workspace) -> Html:
    name = tag("p.rules-answer", thing.name, " ", _types(thing))
    words = tag("div", name, sentence(about(thing, workspace), "rules-detail"))
    return tag("div.rules-portrait", picture(thing, "large"), words, data_show=True)


def row(thing: Thing, workspace: Workspace, buttons: Html | None = None, note: str = "") -> Html:
    line = tag(
        "p",
        tag("strong", thing.name),
        " ",
        _types(thing),
        tag("span.rules-hint", about(thing, workspace)),
        when(note, tag("span.rules-hint", tag("b", note))),
    )
    last = when(buttons, tag("div.rules-roster", buttons))
    return tag("div.rules-listed", picture(thing), line, last, role="group", aria_label=thing.name)


def holdings(pack: Pack) -> str:
    counts = (
        (len(pack.species), "Pokémon", "Pokémon"),
        (len(pack.moves), "move", ""),
        (len(pack.items), "item", ""),
        (sum(map(len, pack.rulings.values())), "ruling", ""),
    )
    return listed([count(*each) for each in counts if each[0]] or ["nothing yet"])


def trials(thing: Thing, workspace: Workspace) -> Html:
    """What a ball is worth, beside the one that it was made from."""
    if not isinstance(thing, Item):
        return Html()
    game = GAMES[thing.game]
    rulings = workspace.store(game).rulings
    mine, usual = (
        game.items.trials(each, rulings) for each in (thing, game.items.item(thing.like))
    )
    rows = [
        (words, percent(own.chance()), percent(other.chance()))
        for (words, own), (_, other) in zip(mine, usual, strict=True)
    ]
    headings = ["Against", thing.name, thing.like]
    return when(rows, table("Its exact chance to work", headings, rows))
