"""The Effects that only Adventure cards have."""

from dataclasses import dataclass

from anachrony_tui.content.buildings import SecondDie
from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import Kind
from anachrony_tui.modules.pioneers.suits import Ask
from anachrony_tui.rules.actions.construct import Project, build, reveal_buildings
from anachrony_tui.rules.actions.research import Research
from anachrony_tui.rules.actor import Actor
from anachrony_tui.rules.hooks import Effect, Power
from anachrony_tui.rules.paying import ways_to_pay
from anachrony_tui.rules.time_travel import advance
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Line, Prompt, Purpose


@dataclass(frozen=True)
class Lose(Effect):
    """Lose as much of something as there is to lose."""

    goods: g.Goods

    async def perform(self, turn: Turn, actor: Actor) -> None:
        for good, count in self.goods:
            if good in turn.stock:
                floor = 1 if good == g.MORALE else 0
                turn.change(g.total([(good, -min(count, turn.stock[good] - floor))]), actor.source)
            elif ways := ways_to_pay(turn, ((good, count),), Purpose.UPKEEP):
                way = await turn.ask(
                    Ask.LOSE, {g.code(way): way for way in ways}, about=actor.source
                )
                turn.change(g.negated(way), actor.source)


@dataclass(frozen=True)
class SureResearch(Effect):
    """A Research in which both dice may be set."""

    async def perform(self, turn: Turn, actor: Actor) -> None:
        if Research().refuse(turn, actor) is None:
            helped = Actor(
                None, actor.training, actor.source, powers=(SecondDie(()),), optional=True
            )
            await Research().perform(turn, helped)


@dataclass(frozen=True)
class FreeBuild(Effect):
    """A tile of one of these kinds, on its usual spot, at no price at all."""

    kinds: tuple[Kind, ...]

    async def perform(self, turn: Turn, actor: Actor) -> None:
        reveal_buildings(turn)
        state = turn.state
        ids = [id_ for stacks in state.stacks.values() for id_ in stacks.on_offer]
        ids += [
            era.superproject for era in state.timeline if era.superproject and era.builder is None
        ]
        tiles = (turn.rules.components[id_] for id_ in ids)
        fitting = {
            t.id: Project(t, ()) for t in tiles if t.kind in self.kinds and turn.kit.sites[t.kind]
        }
        if project := await turn.offer(Prompt.BUILD, fitting, about=actor):
            await build(turn, actor, project)
            reveal_buildings(turn)


@dataclass(frozen=True)
class Advance(Effect):
    steps: int

    async def perform(self, turn: Turn, actor: Actor) -> None:
        for _ in range(self.steps):
            await advance(turn, actor.source)


@dataclass
class TopMoraleBonus(Power):
    vp: int

    def score(self, turn: Turn, lines: dict[str, int]) -> dict[str, int]:
        top = turn.stock[g.MORALE] == len(turn.kit.board.morale_vp)
        return {**lines, Line.MORALE: lines[Line.MORALE] + self.vp * top}
