"""Checks on the microphone, the speaker and the voice."""

from contextlib import closing
from pathlib import Path
from queue import Empty, SimpleQueue

import numpy as np

from assistant.audio.device import STALL_SECONDS, Device
from assistant.audio.microphone import Microphone
from assistant.audio.samples import HEARING_RATE, Samples
from assistant.audio.sounds import Sounds
from assistant.audio.speaker import Speaker
from assistant.doctor.finding import Finding, failed, note, ok
from assistant.messages import UserError, message
from assistant.service.last_words import saved_speaker
from assistant.settings import Settings
from assistant.speech.activity import FRAME_SAMPLES, VoiceDetector, level_db
from assistant.speech.voices.choice import load_voice
from assistant.speech.voices.script import respellings

ROOM_SECONDS = 1.0
# For one command: the wait for it to begin, the silence that ends it, and the longest.
PATIENCE_SECONDS, ENDING_SECONDS, LONGEST_SECONDS = 8.0, 1.2, 15.0
SPEECH_PROBABILITY = 0.5


class Recorder:
    """Records from the microphone, in memory only, and only while asked to."""

    def __init__(self, microphone: Microphone) -> None:
        self._microphone = microphone

    def room(self) -> Samples:
        return self._record(None, ROOM_SECONDS)

    def command(self) -> Samples:
        return self._record(VoiceDetector(), PATIENCE_SECONDS)

    def _record(self, detector: VoiceDetector | None, seconds: float) -> Samples:
        """For `seconds`, or if the detector hears speech, until that ends."""
        blocks: SimpleQueue[Samples] = SimpleQueue()
        self._microphone.on_audio = blocks.put
        samples: Samples = np.zeros(0, np.float32)
        examined = 0
        try:
            while len(samples) < min(seconds, LONGEST_SECONDS) * HEARING_RATE:
                samples = np.concatenate([samples, blocks.get(timeout=STALL_SECONDS)])
                while detector and examined + FRAME_SAMPLES <= len(samples):
                    frame = detector.centred(samples[examined : examined + FRAME_SAMPLES])
                    examined += FRAME_SAMPLES
                    if detector.speech_probability(frame) >= SPEECH_PROBABILITY:
                        seconds = examined / HEARING_RATE + ENDING_SECONDS
        except Empty:
            pass  # the microphone went away; what it gave is judged like any other take
        finally:
            self._microphone.on_audio = lambda _: None
        return samples


def check_microphone(microphone: Microphone, *, service_is_running: bool) -> Finding:
    if not microphone.wait_until_tried():
        if microphone.streaming:
            return failed("microphone.monitor")
        return _missing("microphone", microphone, service_is_running)
    room = Recorder(microphone).room()
    if not len(room) or not np.ptp(room):
        return failed("microphone.silent", name=microphone.label, known=_known(microphone))
    level = level_db(room - room.mean())
    return ok("microphone.fine", name=microphone.label, level=level, known=_known(microphone))


def check_own_sounds(settings: Settings) -> list[Finding]:
    faults: list[UserError] = []
    Sounds(faults.append)
    respellings(settings.language, faults.append)
    return [failed("voice.own_file", cause=fault) for fault in faults]


def check_voice_and_speaker(
    settings: Settings,
    *,
    service_is_running: bool,
    beside: Microphone | None = None,
    state_dir: Path | None = None,
) -> list[Finding]:
    """Says a line aloud, since only the user can tell that it came out of the right speaker."""
    line = message("doctor.spoken_line")
    speech = None
    try:
        with closing(load_voice(settings.voice, settings.language, settings.speed)) as voice:
            speech = voice.synthesise(line)
            findings = [ok("voice.fine", name=voice.name)]
    except UserError as error:
        findings = [failed("voice.unusable", cause=error)]
    with closing(Speaker(settings.speaker)) as speaker:
        speaker.sets_levels = settings.set_levels
        speaker.chosen = saved_speaker(settings, state_dir) if state_dir else None
        if beside:
            speaker.follow(beside)
        speaker.start()
        if not speaker.wait_until_tried():
            return [*findings, _missing("speaker", speaker, service_is_running)]
        if speech is None:
            return [*findings, ok("speaker.opened", name=speaker.label, known=_known(speaker))]
        speaker.mixer.volume = settings.volume
        speaker.play(speech)
        if not speaker.wait_until_quiet():
            return [*findings, failed("speaker.lost", name=speaker.label)]
        return [*findings, ok("speaker.fine", name=speaker.label, line=line, known=_known(speaker))]


def _missing(topic: str, device: Device, service_is_running: bool) -> Finding:
    if service_is_running:  # bare ALSA gives a device to one program at a time
        return note(f"{topic}.held", known=_known(device))
    if "PortAudio library" in device.problem:
        return failed(f"{topic}.no_library")
    case = "unknown" if device.name else "absent"
    return failed(f"{topic}.{case}", name=device.name, reason=device.reason, known=_known(device))


def _known(device: Device) -> str:
    return "; ".join(dict.fromkeys(device.known)) or message("audio.none")
