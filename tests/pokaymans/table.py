"""Looking behind the screen, as only a test may."""

from collections import Counter

from rules_lib.engine.rules.cards import FULL_DECK


def assert_every_card_is_in_one_place(game):
    board = game.board
    bout = getattr(board, "bout", board)
    piles = [[*d.stock, *d.top, *d.discards, *d.held_out] for d in (bout or board).decks]
    if bout is not board:
        piles[0] += [card for player in board.players for card in player.hand]
        piles[1] += board.gm_hand
    if bout:
        for hand, side in {seat.hand: seat.side for seat in bout.seats}.items():
            piles[side] += bout.hands[hand]
        for place, card in bout.laid.items():
            piles[bout.seats[place].side].append(card)
        min(piles, key=len).extend(bout.spare)
    assert [Counter(pile) for pile in piles] == [Counter(FULL_DECK)] * 2


def hand(game, side):
    return " ".join(game.view(side).sides[side].piles[0].cards)
