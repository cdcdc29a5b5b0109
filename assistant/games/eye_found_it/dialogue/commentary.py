"""Puts states and events into words."""

from collections.abc import Iterable, Mapping

from assistant.dialogue.host import Table
from assistant.dialogue.names import spoken
from assistant.games.eye_found_it import handicaps
from assistant.games.eye_found_it.dialogue import reactions
from assistant.games.eye_found_it.events import (
    ChipDrawn,
    Event,
    GameOver,
    NothingFound,
    Rolled,
    SatOut,
)
from assistant.games.eye_found_it.parts import DEATH_STAR, EMPIRE, ROOM
from assistant.games.eye_found_it.planets.telling import thing_name
from assistant.games.eye_found_it.state import State
from assistant.reply import Reply, Sound

SHORT_GAME_CHIPS = 3


class Commentary:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._words = table.words
        self._kinds: list[str] = []  # of game, each with its own form of some lines
        self.has_remarked = False  # in the reply that is being made

    def follow(self, state: State) -> None:
        kinds = {
            "together": state.together,
            "room": state.variant == ROOM,
            "printed": state.planet_set is not None,
        }
        self._kinds = [kind for kind, applies in kinds.items() if applies]

    def key(self, key: str) -> str:
        forms = (f"{kind}.{key}" for kind in self._kinds)
        return next(filter(self._words.has, forms), key)

    def say(self, key: str, /, **values: object) -> str:
        return self._words.say(self.key(key), **values)

    def vary(self, key: str, /, **values: object) -> str:
        """For news that comes often: the way of putting it that has been heard least."""
        return self._table.remarks.vary(self.key(key), **values)

    def _flourish(self, key: str, /, **values: object) -> str:
        """A fresh way to put it, or the plain one once those are used up."""
        key = self.key(key)
        return self._table.remarks.say(key, **values) or self._words.say(f"brief.{key}", **values)

    def remark(self, fitting: Iterable[tuple[str, str]]) -> str:
        """At most one in a reply."""
        remark = "" if self.has_remarked else self._fresh(fitting)
        self.has_remarked |= bool(remark)
        return remark

    def _fresh(self, fitting: Iterable[tuple[str, str]]) -> str:
        remarks = self._table.remarks
        fresh = (remarks.say(self.key(f"remark.{k}"), name=spoken(name)) for k, name in fitting)
        return next(filter(None, fresh), "")

    def names(self, players: Iterable[str], joiner: str = "and") -> str:
        return self._words.listing(map(spoken, players), joiner)

    def place(self, place: int | str, state: State) -> str:
        if isinstance(place, str):
            return self.say("death_star") if place == DEATH_STAR else self.scene(place)
        label = state.planets.get(place)
        return self.scene(label) if label else self.say("planet", number=place)

    def scene(self, label: str) -> str:
        """A planet's label: one that the wording knows, or the players' own words."""
        key = f"planets.scene.{label}" if "printed" in self._kinds else f"scenes.{label}"
        return self.say(key) if self._words.has(key) else spoken(label)

    def thing(self, label: str) -> str:
        """The same for a card's."""
        if "room" in self._kinds:
            return self._words.say(f"hunt.find.{label}")
        if "printed" in self._kinds:
            return self.say("label.own", label=thing_name(label, self._words))
        key = f"things.{label}"
        return self.say(key if self._words.has(key) else "label.own", label=label)

    def cards(self, state: State, joiner: str = "and") -> str:
        things = (self.thing(label) for _, label in sorted(state.cards.items()))
        return self._words.listing(things, joiner)

    def counts(self, rings: Mapping[str, int]) -> str:
        counts = (self.say("read_back.count", name=spoken(p), count=n) for p, n in rings.items())
        return self.say("list.comma").join(counts)

    def prompt(self, state: State) -> str:
        """The next step."""
        match state.phase:
            case "same_players" if state.setup.last_table:
                names = self.names(state.setup.last_table.players)
                return self.say("ask.same_players", names=names)
            case "players" if state.players:
                return self.say("ask.who_else")
            case "layout":
                return self._layout_step(state)
            case "fly" | "roll":
                return self._turn_prompt(state)
            case "search" if state.last_roll:
                name, slot = spoken(state.active), state.last_roll.slot
                if slot and slot in state.cards:
                    return self.say(
                        "label.keep_looking", thing=self.thing(state.cards[slot]), name=name
                    )
                return self.say("ask.search", slot=slot, name=name)
            case "count":
                key = "lesson.count" if self._first_count(state) else "ask.count"
                return self.say(key, name=spoken(state.uncounted[0]))
            case "read_back":
                return self._read_back(state)
            case "draw":
                key = "team.ask_chip" if state.leaders[0] == EMPIRE else "ask.chip"
                return self.say(key, name=spoken(state.leaders[0]))
        return self.say(f"ask.{state.phase}")

    def event(self, event: Event, state: State) -> Reply:
        """`state` is the one that the event led to."""
        match event:
            case Rolled():
                return Reply(None if state.real_die else Sound("die"), self._face(event, state))
            case NothingFound():
                return Reply(self.say("chip.nobody"), self.remark([("nobody", state.active)]))
            case ChipDrawn():
                return self._chip(event, state)
            case SatOut():
                return Reply(self.say("people.sits_out", name=spoken(event.player)))
            case GameOver():
                return self._ending(event, state)

    def scores(self, state: State) -> str:
        if state.together:
            return self.say("team.score", team=state.team_points, empire=state.empire_points)
        ranked = sorted(state.points.items(), key=lambda score: -score[1])
        scores = (self.say("score.has", name=spoken(name), count=n) for name, n in ranked)
        return self.say("sentence", words=self._words.listing(scores))

    def winners(self, state: State) -> str:
        if state.together:
            return self.vary("team.won" if state.winners else "team.lost")
        winners = state.with_mates(state.winners)
        return self.vary("over.winners", count=len(winners), names=self.names(winners))

    def planets_to_flip(self, state: State) -> str:
        if state.free_planets is None:
            return self.say("flip.unknown")
        return self.say("flip.known", planets=self._words.listing(state.free_planets))

    def _layout_step(self, state: State) -> str:
        step = self.say(f"layout.step_{state.layout_step + 1}", count=state.rings_each)
        picks_cards = state.layout_step == 1 and state.variant == "beginner" and not state.stack
        return Reply(self.say("layout.easy_cards") if picks_cards else None, step).text

    def _turn_prompt(self, state: State) -> str:
        if state.card_owed and state.stack:
            return self.say(
                "set.ask_card", name=spoken(state.active), things=self.cards(state, "or")
            )
        if state.phase == "roll":
            key = "ask.card" if state.card_owed else "ask.roll_again"
        elif state.landed:
            key = "ask.roll"
        elif state.repairing:
            key = "ask.repair"
        elif state.last_roll is None and not state.turns_played:
            key = "lesson.turn" if state.teaching else "ask.first_turn"
        else:
            key = "ask.last_turn" if state.final_turn is not None else "ask.turn"
        return self.say(key, name=spoken(state.active))

    def _first_count(self, state: State) -> bool:
        return state.teaching and state.searches == 1 and not state.counts

    def _read_back(self, state: State) -> str:
        if state.together:
            key = "team.read_back" if state.counts else "team.read_back_total"
            return self.say(key, counts=self.counts(state.counts), count=state.team_rings)
        if not state.leaders:
            return self.say("read_back.nothing")
        if not state.counts:
            return self.say("read_back.most", names=self.names(state.leaders))
        return self.say("read_back.counts", counts=self.counts(state.counts))

    def _face(self, event: Rolled, state: State) -> Reply:
        face, name = event.side.face, spoken(event.player)
        lesson = state.teaching and event.first_of_its_face and not event.ends_turn
        remark = "" if lesson else self.remark(reactions.to_roll(event, state))
        if event.ends_turn:
            return Reply(Sound("asteroid"), self.say("face.second_asteroid", name=name), remark)
        key = f"lesson.{face}" if lesson else f"face.{face}"
        thing = state.sought and self.thing(state.sought)
        line = self.say(key, name=name, slot=event.side.slot, thing=thing)
        if face == "flip":
            return Reply(Sound("whoosh"), line, self.planets_to_flip(state), remark)
        if face == "asteroid":
            return Reply(Sound("asteroid"), line, remark)
        if face == "new_card":
            if not state.stack:
                return Reply(line, remark)
            hint = self.say("set.or_roll") if event.first_of_its_face else None
            return Reply(line, remark, self._turn_prompt(state), hint)
        label = state.cards.get(event.side.slot or 0)
        find = self.say("label.find", thing=self.thing(label)) if label and not thing else None
        return Reply(Sound("alarm"), line, find, remark, self.start_search(state, lesson=lesson))

    def start_search(self, state: State, *, lesson: bool = False) -> Reply:
        seconds, (first, *later) = state.options.timer_seconds, handicaps.waves(state).values()
        target = self.say("team.target", count=state.target) if state.together else None
        timer = None
        if lesson and seconds:
            timer = self.say("lesson.timer", time=self._words.duration(seconds))
        if not later:
            return Reply(target, timer, self.say("search.go"))
        if first == (state.options.head_start,) and len(later) == 1:
            return Reply(target, timer, self.say("search.head_start", name=spoken(first[0])))
        waiting = self.names(player for wave in later for player in wave)
        return Reply(target, self.say("fair.first_wave", names=self.names(first), waiting=waiting))

    def _chip(self, event: ChipDrawn, state: State) -> Reply:
        name, side = spoken(event.player), "empire" if event.player == EMPIRE else "chip"
        suspense = None
        if not state.options.real_chips:
            suspense = Reply(self._flourish(f"{side}.draws", name=name), Sound("drumroll"))
        if event.chip == "r2d2":
            return Reply(suspense, Sound("droid"), self.vary(f"{side}.r2d2", name=name))
        after = None
        if state.teaching and state.searches == 1 and state.phase == "fly":
            after = self.say("lesson.chip")
        elif state.phase == "fly":
            after = self.remark(reactions.to_chip(event.player, state))
        point = self.vary(f"{side}.point", name=name, count=event.points)
        return Reply(suspense, Sound("chip"), point, after)

    def _ending(self, event: GameOver, state: State) -> Reply:
        waiting, family = self.names(event.left_waiting), self._table.family
        too_soon = len(state.chips) <= SHORT_GAME_CHIPS and not state.options.safe_draws
        return Reply(
            self.say("over.bedtime" if event.bedtime else "over.r2d2"),
            waiting and self.say("over.left_waiting", names=waiting),
            self.scores(state),
            Sound("win" if state.winners else "lose"),
            self.winners(state),
            self._fresh(reactions.to_win(state, family)),
            self._fresh(reactions.to_loss(state, family)),
            self._table.remarks.say("over.too_soon") if too_soon and not event.bedtime else None,
        )
