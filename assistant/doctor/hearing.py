"""Checks the recognisers, and compares them on the user's own voice in the user's own room."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from assistant import paths
from assistant.audio import levels
from assistant.audio.samples import HEARING_RATE, Samples
from assistant.doctor import vocabulary
from assistant.doctor.finding import Finding, failed, note, ok
from assistant.language.intent import Expectation
from assistant.language.interpreter import Interpreter
from assistant.messages import UserError, message
from assistant.settings import Settings
from assistant.speech.activity import VoiceDetector
from assistant.speech.engines import MOONSHINE, VOSK, load_recogniser
from assistant.speech.listener import Listener
from assistant.speech.recording import hear_recording
from assistant.speech.vosk.comparison import remember_comparison
from assistant.speech.vosk.model import installed_model
from assistant.yamlfile import read_yaml


@dataclass(frozen=True)
class Command:
    game: str
    text: str


@dataclass(frozen=True)
class Score:
    engine: str
    right: int
    cpu_seconds: float


def commands_to_say(language: str) -> list[Command]:
    path = paths.find(f"content/{language}/doctor.yaml")
    games = read_yaml(path or paths.require(f"content/{paths.DEFAULT_LANGUAGE}/doctor.yaml")).data
    return [Command(game, text) for game, texts in games.items() for text in texts]


def check_recognisers(settings: Settings) -> tuple[list[Finding], dict[str, Settings]]:
    """The findings, and for each recogniser that loads, settings that choose it."""
    findings, working = [], {}
    try:
        VoiceDetector()
        in_use = load_recogniser(settings).name
    except UserError as error:
        findings.append(failed("model.unusable", cause=error))
        in_use = None
    for engine in (MOONSHINE, VOSK):
        model = settings.model if engine == in_use else None
        choice = settings.model_copy(update={"engine": engine, "model": model})
        if engine == VOSK and not (model or installed_model()):
            findings.append(note("model.no_vosk"))
            continue
        try:
            if engine != in_use:
                load_recogniser(choice)
        except UserError as error:
            findings.append(failed("model.unusable", cause=error))
        else:
            findings.append(ok("model.in_use" if engine == in_use else "model.spare", name=engine))
            working[engine] = choice
    return list(dict.fromkeys(findings)), working


def check_vocabulary(vosk: Settings, interpreter: Interpreter) -> Finding:
    words = vocabulary.unheard_words(load_recogniser(vosk).knows, interpreter)
    if not words:
        return ok("model.has_all_words")
    return note("model.lacks_words", words=vocabulary.shown(words))


def check_levels(takes: Sequence[Samples]) -> Finding:
    found = levels.measure(np.concatenate(takes))
    figures = message("doctor.level_figures", speech=found.speech_db, noise=found.noise_db)
    return (ok if found.verdict == "fine" else failed)(f"level.{found.verdict}", figures=figures)


def compare_recognisers(
    engines: dict[str, Settings],
    interpreter: Interpreter,
    takes: Sequence[tuple[Command, Samples]],
) -> Iterator[Finding]:
    scores = []
    for engine, settings in engines.items():  # one at a time, for the sake of a small Pi's memory
        findings, score = try_recogniser(engine, settings, interpreter, takes)
        yield from findings
        scores.append(score)
    if VOSK in engines and len(scores) > 1 and engines[VOSK].model is None:
        best = _best(scores)
        remember_comparison(vosk_won=best.engine == VOSK and best.right * 2 >= len(takes))
    if scores:
        yield recommend(scores, len(takes))


def recommend(scores: Sequence[Score], total: int) -> Finding:
    best = _best(scores)
    results = "; ".join(
        message("doctor.score", name=s.engine, right=s.right, total=total, seconds=s.cpu_seconds)
        for s in scores
    )
    if best.right * 2 < total:
        return failed("advice.poor", results=results)
    return ok("advice.choose", results=results, name=best.engine)


def _best(scores: Sequence[Score]) -> Score:
    """The one that understood most; of equals, the quicker."""
    return max(scores, key=lambda score: (score.right, -score.cpu_seconds))


def try_recogniser(
    engine: str,
    settings: Settings,
    interpreter: Interpreter,
    takes: Sequence[tuple[Command, Samples]],
) -> tuple[list[Finding], Score]:
    listener = Listener(load_recogniser(settings), settings.wake_word, patient=True)
    findings, right, started = [], 0, time.process_time()
    for command, samples in takes:
        expectation = Expectation(command.game)
        listener.expect(interpreter, expectation)
        blocks = np.array_split(samples, 1 + len(samples) // HEARING_RATE)
        heard = hear_recording(listener, blocks, needs_wake_word=True)
        if heard.intent and heard.intent == interpreter.understand(command.text, expectation):
            right += 1
            findings.append(ok("heard.right", name=engine, heard=heard.text))
        else:
            key = "heard.wrong" if heard.text else "heard.nothing"
            findings.append(note(key, name=engine, heard=heard.text, said=command.text))
    return findings, Score(engine, right, time.process_time() - started)
