"""Lays out one scene. Any change to what this does would make printed sets wrong."""

from dataclasses import replace

from assistant.games.eye_found_it.parts import Place
from assistant.games.eye_found_it.planets.catalogue import (
    LOOK_ALIKES,
    NEVER_HIDDEN,
    RESIDENTS,
    SETTINGS,
    SLIM,
    THINGS,
    Difficulty,
    Setting,
    Side,
)
from assistant.games.eye_found_it.planets.luck import Luck
from assistant.games.eye_found_it.planets.outlines import boxes
from assistant.games.eye_found_it.planets.room import Box, Room
from assistant.games.eye_found_it.planets.scene import Figure, Relation, Scene, Thing

_KINDS = THINGS | LOOK_ALIKES | RESIDENTS
_BACK_ROW = ((290, 140), (766, 140))
_FRONT_ROWS = (((185, 500), (528, 420), (871, 530)), ((185, 440), (528, 540), (871, 450)))
_LANDMARK_SIZE, _RESIDENT_SIZE = 216, 92
# The radius that a figure keeps to itself, in per cent of its size.
_REACH, _COVERED_REACH = 47, 58
_BEHIND_LANDMARK = 30  # per cent of a thing's width
# A hidden thing never tumbles, so that its face or its telling end is what shows.
_LEAN, _SLIM_LEAN = 15, 50


def lay_out(place: Place, side: Side, kinds: list[str], level: Difficulty, luck: Luck) -> Scene:
    setting = SETTINGS[place, side]
    layout = _Layout(setting, level, luck)
    waiting = luck.shuffled([*kinds, *luck.shuffled(LOOK_ALIKES)[: level.look_alikes]])
    # One of each kind stays in full view, so that the youngest can always find something.
    spare = [kind for index, kind in enumerate(waiting) if kind in waiting[:index]]
    to_hide = (kind for kind in luck.shuffled(spare) if kind not in NEVER_HIDDEN)
    for landmark in layout.landmarks:
        for direction in luck.shuffled((-1, 1))[: level.nooks]:
            waiting.remove(kind := next(to_hide))
            layout.hide_behind(landmark, direction, kind)
    residents = tuple(layout.stand(kind, _RESIDENT_SIZE, _REACH) for kind in RESIDENTS)
    for _ in range(level.covered):
        waiting.remove(kind := next(to_hide))
        layout.cover(kind)
    # The largest go first, while there is room for them.
    sizes = sorted((luck.between(*level.sizes) for _ in waiting), reverse=True)
    for kind, size in zip(waiting, sizes, strict=True):
        layout.show(kind, size)
    return Scene(setting.name, place, side, layout.landmarks, residents, tuple(layout.things))


class _Layout:
    def __init__(self, setting: Setting, level: Difficulty, luck: Luck) -> None:
        self._setting, self._level, self._luck = setting, level, luck
        self._room = Room()
        self.things: list[Thing] = []
        spots = [*luck.shuffled(_BACK_ROW), *luck.shuffled(luck.pick(_FRONT_ROWS))]
        self.landmarks = tuple(
            Figure(
                kind,
                x + luck.between(-14, 14),
                y + luck.between(-14, 14),
                _LANDMARK_SIZE,
                mirrored=luck.pick((False, True)),
            )
            for kind, (x, y) in zip(setting.landmarks, spots, strict=True)
        )
        self._boxes = [(box, landmark) for landmark in self.landmarks for box in boxes(landmark)]
        for box, _ in self._boxes:
            self._room.take(box)

    def hide_behind(self, landmark: Figure, direction: int, kind: str) -> None:
        """Peeps out where the landmark is widest, so that no other part of it is in the way."""
        size = self._luck.between(*self._level.sizes)
        edges = [
            (right if direction > 0 else left, (top + bottom) // 2)
            for left, top, right, bottom in boxes(landmark)
        ]
        edge, y = max(edges, key=lambda e: (e[0] * direction, -abs(e[1] - landmark.y)))
        x = edge + direction * (size * (50 - _BEHIND_LANDMARK) // 100)
        turn = direction * (_SLIM_LEAN if kind in SLIM else _LEAN)
        figure = replace(self._posed(kind, x, y, size), mirrored=direction < 0, turn=turn)
        self._room.take((x, y, x, y), size * _REACH // 100)
        self.things.append(
            Thing(
                **vars(figure), landmark=landmark.kind, relation="behind", hidden=_BEHIND_LANDMARK
            )
        )

    def cover(self, kind: str) -> None:
        whole = self.stand(kind, self._luck.between(*self._level.sizes), _COVERED_REACH, False)
        turn = self._luck.between(-_LEAN, _LEAN)
        figure = replace(whole, y=whole.y - whole.size // 10, turn=turn)
        hidden = self._luck.between(*self._level.hidden)
        # A cover is half as tall as it is wide.
        y = figure.y + figure.size * (75 - hidden) // 100
        cover = Figure(self._setting.cover, figure.x, y, figure.size, mirrored=figure.mirrored)
        self._add(figure, hidden, cover)

    def show(self, kind: str, size: int) -> None:
        self._add(self.stand(kind, size, _REACH, _KINDS[kind].flies))

    def stand(self, kind: str, size: int, reach: int, in_sky: bool = False) -> Figure:
        twins = [(thing.x, thing.y) for thing in self.things if thing.kind == kind]
        wanted = size * reach // 100
        x, y, radius = self._room.spot(wanted, self._luck, in_sky=in_sky, away_from=twins)
        self._room.take((x, y, x, y), radius)
        return self._posed(kind, x, y, size * radius // wanted)

    def _posed(self, kind: str, x: int, y: int, size: int) -> Figure:
        most = self._level.tumble if _KINDS[kind].tumbles else self._level.tilt
        turn, mirrored = self._luck.between(-most, most), self._luck.pick((False, True))
        return Figure(kind, x, y, size, turn, mirrored, self._luck.pick(_KINDS[kind].colours))

    def _add(self, figure: Figure, hidden: int = 0, cover: Figure | None = None) -> None:
        def offset(box: Box) -> tuple[int, int]:
            left, top, right, bottom = box
            x, y = min(max(figure.x, left), right), min(max(figure.y, top), bottom)
            return figure.x - x, figure.y - y

        _, landmark = min(self._boxes, key=lambda pair: sum(d * d for d in offset(pair[0])))
        own = boxes(landmark)
        relation: Relation = "beside"
        if abs(figure.x - landmark.x) < landmark.size // 2:
            relation = "above" if figure.y < own[0][1] else relation
            relation = "below" if figure.y > own[-1][3] else relation
        self.things.append(
            Thing(
                **vars(figure),
                landmark=landmark.kind,
                relation=relation,
                hidden=hidden,
                cover=cover,
            )
        )
