"""Any run of awards, wounds, fights, undos and links, beside a plain model of who knows what."""

from dataclasses import replace

from hypothesis import seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from rules_lib.engine.parties.members import Member
from rules_lib.games import GAMES
from rules_lib.mystery_dungeon import Explorer, Fighter
from rules_lib.play.campaigns import Campaigns
from rules_lib.play.receiving import Age, Unpacker
from rules_lib.play.scenes import overruled
from rules_lib.play.sending import Packer
from rules_lib.play.walks import met
from rules_lib.store.codes import read_code, write_code
from rules_lib.store.parcels import read_parcel, write_parcel
from rules_lib.store.storage import Storage

GAME = GAMES["mystery-dungeon"]
HERO = Member("hero", Explorer.quick("Snorlax", level=100))
DEVICE = st.sampled_from([0, 1])


class Device:
    """`own` is the XP and wounds that it has given, and `heard` the other's, and as of when."""

    def __init__(self):
        self.campaigns = Campaigns(GAME, Storage())
        self.campaigns.start("Ours", [HERO])
        self.own, self.heard, self.earlier = (0, 0), (0, (0, 0)), []

    def change(self, deed, xp=0, wounds=0):
        self.earlier.append((self.own, self.heard))
        self.campaigns.change(deed)
        self.own = self.own[0] + xp, self.own[1] + wounds

    def link(self, *what):
        now = self.campaigns
        parcel = Packer(GAME, now.current, now.writer, now.revision).parcel(*what)
        return write_code(write_parcel(GAME, parcel))

    def take(self, code):
        now = self.campaigns
        unpacker = Unpacker(read_parcel(read_code(code)), now.writer, now.revision)
        found = unpacker.if_taken(now.current)
        assert not found.clashes
        if taken := found.age not in (Age.SAME, Age.OLDER):
            self.change(lambda _: found.after)
        return taken

    def in_the_fight(self, *touch, **more):
        self.change(lambda now: overruled(now, lambda fight: fight.overrule(*touch, **more)))

    @property
    def counts(self):
        hero = self.campaigns.current.party.member(HERO)
        return hero.sheet.xp, hero.wounds


@seed(25)
class TwoDevices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.devices, self.links, self.time = [Device(), Device()], [], 0

    def _sent(self, who, wounds=0):
        self.time += 1
        xp, own = (device := self.devices[who]).own
        self.links.append(
            (1 - who, device.link("member", HERO.id), (self.time, (xp, own + wounds)))
        )

    @rule(who=DEVICE, xp=st.integers(1, 3))
    def award(self, who, xp):
        self.devices[who].change(lambda now: replace(now, party=now.party.awarded(xp)), xp=xp)

    @rule(who=DEVICE)
    def hurt(self, who):
        self.devices[who].change(lambda now: replace(now, party=now.party.hurt(HERO, 1)), wounds=1)

    @rule(who=DEVICE)
    def undo(self, who):
        if (device := self.devices[who]).earlier:
            device.campaigns.undo()
            device.own, device.heard = device.earlier.pop()

    @rule(who=DEVICE)
    def send(self, who):
        self._sent(who)

    @precondition(lambda self: self.links)
    @rule(back=st.integers(0, 3))
    def take(self, back):
        """Any link, however stale, and however often it has been taken."""
        who, code, told = self.links[-1 - back % len(self.links)]
        if (device := self.devices[who]).take(code):
            device.heard = max(device.heard, told)
        else:
            assert told[0] <= device.heard[0] or told[1] == device.heard[1]

    @rule(who=DEVICE, by_post=st.booleans())
    def fight(self, who, by_post):
        """It costs two wounds. The hero is sent after the first."""
        home, guest = self.devices[who], self.devices[1 - who]

        def begin(now):
            now = met(now, [Fighter(hp=9)])
            return replace(now, scene=replace(now.scene, computer=()))

        home.change(begin)
        home.in_the_fight("hurt", "Snorlax", amount=1)
        self._sent(who, wounds=1)
        if by_post:
            assert guest.take(home.link("fight"))
            guest.in_the_fight("hurt", "Snorlax", amount=1)
            guest.in_the_fight("end")
            assert home.take(guest.link("fight"))
            guest.heard = self.time + 0.5, (home.own[0], home.own[1] + 2)
            guest.earlier.clear()
        else:
            home.in_the_fight("hurt", "Snorlax", amount=1)
            home.in_the_fight("end")
        home.own = home.own[0], home.own[1] + 2
        home.earlier.clear()

    @invariant()
    def each_has_its_own_and_what_it_has_heard(self):
        for each in self.devices:
            assert each.counts == tuple(map(sum, zip(each.own, each.heard[1], strict=True)))

    def teardown(self):
        for who in (0, 1):
            self._sent(who)
            self.take(0)
        total = tuple(map(sum, zip(*(each.own for each in self.devices), strict=True)))
        assert [each.counts for each in self.devices] == [total, total]


TestTwoDevices = TwoDevices.TestCase
TestTwoDevices.settings = settings(
    max_examples=40, stateful_step_count=25, deadline=None, database=None
)
