"""The prepared position of a lesson or a puzzle: a real set-up, changed where the file says."""

from dataclasses import replace
from typing import Annotated, Final

from pydantic import AfterValidator, Field

from anachrony_tui.engine.chance import Chance
from anachrony_tui.engine.deck import Deck
from anachrony_tui.engine.driver import Driver
from anachrony_tui.game.game import Game
from anachrony_tui.game.history import Origin
from anachrony_tui.game.setup import HUMAN, Seat, Setup
from anachrony_tui.learn.files import Strict
from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import SPOTS, spot_key
from anachrony_tui.model.state import EraTile, Placement, Stacks, State, Tile, Warp
from anachrony_tui.rules.actions.construct import reveal_buildings
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE
from anachrony_tui.rules.phases.clean_up import strike
from anachrony_tui.rules.phases.preparation import reveal_superproject, shift_buildings
from anachrony_tui.rules.phases.schedule import enter
from anachrony_tui.rules.vocabulary import Prompt

START: Final = "start"
"""The stage of a position that is left just as it is dealt."""
_SPOT: Final = {spot_key(spot): spot for spot in SPOTS}
_QUIET: Final = ("action:pass", "warp:none", "power-up:3", "power:none")


def _readable(text: str) -> str:
    g.goods(text)
    return text


def _breakthrough(text: str) -> str:
    if text not in g.BREAKTHROUGHS:
        raise ValueError(f"{text!r} is not a Breakthrough, such as {g.BREAKTHROUGHS[0]!r}")
    return text


Amounts = Annotated[str, AfterValidator(_readable)]


class Stand(Strict):
    """One player, who has nothing but what is listed."""

    name: str
    player: str = HUMAN
    path: str | None = None
    leader: str | None = None
    evacuation: str | None = None
    goods: Amounts = ""  # with the Active Workers, powered Exosuits and Paradoxes
    tired: Amounts = ""
    breakthroughs: list[Annotated[str, AfterValidator(_breakthrough)]] = []
    tiles: list[str] = []  # each goes where the rules would put it
    cards: list[str] = []
    anomalies: list[str] = []  # spots, such as `lab-1`
    warps: dict[int, list[str]] = {}
    placed: dict[str, str] = {}  # the Worker on each space of the Main board
    morale: int | None = None  # the step, from 1
    travel: int = 0
    passed: bool = False


class Position(Strict):
    """The learner has the first seat. Whatever is left out is dealt from the seed."""

    seats: list[Stand] = Field(min_length=2)
    modules: list[str] = []
    side: str = "a"
    seed: int = 1
    era: int = 1
    stage: str = ACTIONS_STAGE
    offer: list[str] = []  # the first of each type is on the primary stack
    superprojects: dict[int, str] = {}
    recruit_pool: list[str] | None = None
    mine_pool: list[str] | None = None
    collapsing: dict[str, str] = {}  # the tile on each space, or "" if it has collapsed
    endgame: list[str] | None = None
    rolls: dict[str, list[str | int]] = {}  # the faces that each die will show
    draws: dict[str, list[str]] = {}  # the cards that each deck will give

    def game(self) -> Game:
        seats = [Seat(name=s.name, path=s.path, player=s.player) for s in self.seats]
        dealt = Game(Setup(seats=seats, modules=self.modules, side=self.side, seed=self.seed))
        known = self._known(dealt.origin.state)
        game = Game.resume(dealt.setup, None, Origin(dealt.origin.state), known)
        if self.stage == START:
            return game
        while game.decision.prompt != Prompt.POWER_UP:
            game.play(quiet_move(game))
        state = game.checkpoint.state.clone()
        state.first = state.banner = 0
        table = RuleContext(game.rules, state, Driver(Chance(self.seed, known)), 0)
        self._lay_out(table)
        for seat, stand in enumerate(self.seats):
            if stand.player == HUMAN:
                _equip(table.of(seat), stand)
        enter(game.rules, state, replace(game.rules.stage[self.stage], hook=None))
        if self.stage == ACTIONS_STAGE:
            state.waiting = tuple(n for n in state.waiting if not self.seats[n].passed)
        state.rolls = {}
        return Game.resume(game.setup, None, Origin(state), known)

    def _known(self, state: State) -> dict[str, str]:
        """Rolls and draws by the names that Chance gives them."""
        known = {
            f"{die}#{number}": str(face)
            for die, faces in self.rolls.items()
            for number, face in enumerate(faces, 1)
        }
        decks = {deck.name: deck for deck in _decks([*state.decks.values(), *state.parts.values()])}
        for name, cards in self.draws.items():
            known |= {f"{name}#{decks[name].size - n}": card for n, card in enumerate(cards)}
        return known

    def _lay_out(self, table: RuleContext) -> None:
        state, components = table.state, table.rules.components
        owned = {id_ for stand in self.seats for id_ in stand.tiles}
        out = {*owned, *self.offer, *self.superprojects.values()}
        state.decks = {name: _without(deck, out) for name, deck in state.decks.items()}
        state.timeline = tuple(
            EraTile(e.era) if e.superproject in out else e for e in state.timeline
        )
        for era, id_ in self.superprojects.items():
            builder = next((n for n, each in enumerate(self.seats) if id_ in each.tiles), None)
            state.replace_era_tile(EraTile(era, id_, builder))
        for era in range(self.era + 2):
            reveal_superproject(table, era)
        stacks = {}
        for row, (primary, secondary) in state.stacks.items():
            listed = [id_ for id_ in self.offer if components[id_].kind == row]
            rest = tuple(id_ for id_ in secondary if id_ not in out)
            stacks[row] = Stacks(_without(primary, out), rest)
            if listed:
                stacks[row] = Stacks(
                    stacks[row].primary._replace(top=listed[0]), (*rest, *listed[1:])
                )
        state.stacks = stacks
        reveal_buildings(table)
        if not self.offer and not all(each.secondary for each in stacks.values()):
            shift_buildings(table)
        state.era = self.era
        if self.era > state.impact_era:
            strike(table)
            tiles = {space: (tile,) if tile else () for space, tile in self.collapsing.items()}
            state.collapsing = {**state.collapsing, **tiles}
        if self.recruit_pool is not None:
            state.recruit_pool = state.recruit_card = tuple(self.recruit_pool)
        if self.mine_pool is not None:
            state.mine_pool = tuple(self.mine_pool)
        if self.endgame is not None:
            state.endgame = tuple(self.endgame)


def quiet_move(game: Game) -> str:
    """What a rival does when the script says nothing."""
    ids = [option.id for option in game.decision.options]
    return next((id_ for id_ in _QUIET if id_ in ids), ids[0])


def _decks(things: list[object]) -> list[Deck]:
    """The decks among these, however deep in a module's part."""
    inner = (_decks(list(each)) for each in things if isinstance(each, tuple))
    return [each for each in things if isinstance(each, Deck)] + [d for ds in inner for d in ds]


def _without(deck: Deck, cards: set[str]) -> Deck:
    pool = tuple(card for card in deck.pool if card not in cards)
    return deck._replace(pool=pool, top=None if deck.top in cards else deck.top)


def _equip(ctx: RuleContext, stand: Stand) -> None:
    player, rules = ctx.player, ctx.rules
    resting = [(g.tired(worker), count) for worker, count in g.goods(stand.tired)]
    player.stock.update(dict.fromkeys(player.stock, 0))
    player.stock.update([*g.goods(stand.goods), *resting, *g.tally(stand.breakthroughs)])
    player.stock[g.MORALE] = stand.morale or ctx.abilities.board.morale_start
    player.stock[g.TRAVEL] = stand.travel
    player.leader, player.focus = stand.leader, ctx.state.era
    player.evacuation = stand.evacuation or player.evacuation
    player.cards += tuple(stand.cards)
    player.warps = tuple(Warp(era, tile) for era, tiles in stand.warps.items() for tile in tiles)
    player.anomalies = tuple(Tile(rules.anomalies.id, (_SPOT[at],)) for at in stand.anomalies)
    for id_ in stand.tiles:
        player.tiles += (
            Tile(id_, rules.abilities_of(player).sites[rules.components[id_].kind][0]),
        )
    for space, worker in stand.placed.items():
        ctx.state.hexes[space] = (*ctx.state.hexes.get(space, ()), Placement(ctx.seat, worker))
