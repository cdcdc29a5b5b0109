"""Spoken play: one loop that takes audio, typing, the button, time and device changes in turn."""

from collections import deque
from collections.abc import Iterable, Sequence

from assistant.audio.samples import HEARING_RATE, Samples
from assistant.dialogue.session import Exchange
from assistant.language.intent import Expectation
from assistant.reply import Reply, Sound
from assistant.runtime.conversation import Conversation
from assistant.runtime.inbox import (
    Audio,
    Button,
    Event,
    Inbox,
    Meant,
    MicrophoneChanged,
    SpeakerChanged,
    Spoken,
    TimePassed,
    Typed,
)
from assistant.runtime.narrator import OwnVoice, ReplyPlayer
from assistant.runtime.recorder import Recorder
from assistant.runtime.typed import TICK_SECONDS
from assistant.runtime.watcher import Activity, Watcher
from assistant.speech.events import Heard, HearingEvent, Interrupted, Overheard, Woken
from assistant.speech.listener import Listener

PAUSE_BEFORE_ANNOUNCING_SECONDS = 0.75
PAUSE_FOR_AN_ANSWER_SECONDS = 4.0  # after a question, somebody is about to speak
MAX_ANNOUNCEMENT_DELAY_SECONDS = 30.0  # a television never pauses

_REPLIES_KEPT_FOR_THE_SPEAKER = 2


class Loop:
    """With no narrator it is silent, and each reply is over at once."""

    def __init__(
        self,
        conversation: Conversation,
        listener: Listener,
        inbox: Inbox,
        narrator: ReplyPlayer | None = None,
        watchers: Sequence[Watcher] = (),
    ) -> None:
        self._conversation = conversation
        self._session = conversation.session
        self._listener = listener
        listener.overhears = True
        self._inbox = inbox
        self._narrator = narrator
        self._watchers = watchers
        self._activity: Activity | None = None
        self._deaf = False
        self._recorder: Recorder | None = None
        self._session.allow_recording(True)
        self._expectation = Expectation()
        self._replies_playing = 0
        self._own_words = ""  # of the replies that are playing, one after another
        self._own_voice = OwnVoice()
        self._untold_seconds = 0.0  # that have passed, but that the game has not been told of
        self._quiet_seconds = 0.0
        self._waiting: deque[Exchange] = deque()
        self._waited_seconds = 0.0
        self._missed: deque[Reply] = deque(maxlen=_REPLIES_KEPT_FOR_THE_SPEAKER)
        self._microphone_news = Reply()
        self._all_microphone_news: set[Reply] = set()  # stale by the time a speaker returns
        conversation.observers.append(self._present)

    def run_live(self) -> None:
        """Until `Quit`. The game's clock is the monotonic one."""
        for watcher in self._watchers:
            watcher.ready()
        for event in self._inbox.events(TICK_SECONDS):
            self._handle(event)
            self._show()

    def run_recording(self, blocks: Iterable[Samples]) -> None:
        """As fast as it can. The game's clock is the recording's, and stops for spoken replies."""
        for block in blocks:
            self._finish_speaking()
            self.step(Audio(block), len(block) / HEARING_RATE)
        self._act_on(self._listener.flush())
        self._catch_up()
        self._finish_speaking()

    def step(self, event: Event | None, seconds: float) -> None:
        """Lets `seconds` pass, then handles the event."""
        self._handle(TimePassed(seconds))
        self._handle(event)
        self._show()

    def needs_audio_at_once(self) -> bool:
        """The end of a command or of a reply must be seen on time; the start can be seen late."""
        return self._listener.in_speech or self._replies_playing > 0

    def start_without_microphone(self) -> None:
        """For a table that types instead: nothing is announced, and the clock runs."""
        self._deaf = True
        self._session.allow_recording(False)

    def announce(self, key: str, /, **values: object) -> Reply:
        """Says a line of `devices.yaml`."""
        reply = Reply(self._session.wording("devices").say(key, **values))
        self._conversation.publish(Exchange(None, None, reply, self._session.state()))
        return reply

    def _handle(self, event: Event | None) -> None:
        match event:
            case Audio(samples, after_gap):
                if after_gap:
                    self._listener.reset()
                self._hear(samples)
            case Typed() | Meant():
                self._stop_speaking()
                self._catch_up()
                self._conversation.handle(event)
            case TimePassed(seconds):
                self._pass_time(seconds)
            case Button(held):
                self._listener.hold_button(held)
                if held:
                    self._stop_speaking()
                    self._chime()
            case Spoken():
                self._reply_ended(event)
            case MicrophoneChanged(working):
                self._microphone_changed(working)
            case SpeakerChanged(working=True):
                self._say_what_was_missed()

    def _hear(self, samples: Samples) -> None:
        if self._recorder is None or self._replies_playing:
            self._act_on(self._listener.feed(samples))
        elif (recording := self._recorder.feed(samples)) is not None:
            self._listener.reset()
            self._conversation.publish(self._session.take_recording(recording))
        for watcher in self._watchers:
            watcher.level(self._listener.level_db)

    def _act_on(self, events: list[HearingEvent]) -> None:
        for event in events:
            match event:
                case Woken():
                    self._chime()
                case Interrupted():
                    self._stop_speaking()
                case Heard() | Overheard():
                    self._answer(event)

    def _answer(self, heard: Heard | Overheard) -> None:
        self._catch_up()
        if self._deaf:  # evidently not: the voice was routed through the speaker's monitor
            self._deaf = False
            self._session.set_deaf(False)
        self._conversation.handle(heard)

    def _pass_time(self, seconds: float) -> None:
        self._untold_seconds += seconds
        talking = self._listener.in_speech or self._listener.awake or self._replies_playing
        self._quiet_seconds = 0.0 if talking else self._quiet_seconds + seconds
        if self._untold_seconds >= TICK_SECONDS:
            self._tick()

    def _tick(self) -> None:
        self._waited_seconds = self._waited_seconds + self._untold_seconds if self._waiting else 0
        self._advance()
        asked = self._expectation.awaiting is not None
        pause = PAUSE_FOR_AN_ANSWER_SECONDS if asked else PAUSE_BEFORE_ANNOUNCING_SECONDS
        overdue = self._waited_seconds >= MAX_ANNOUNCEMENT_DELAY_SECONDS
        # A countdown is meant to be heard over the shouting.
        is_time = self._quiet_seconds >= pause or overdue or self._expectation.shouting
        if is_time and self._recorder is None:
            self._release_announcements()
        for watcher in self._watchers:
            watcher.heartbeat()

    def _advance(self) -> None:
        seconds, self._untold_seconds = self._untold_seconds, 0.0
        self._waiting += self._session.advance(seconds, speaking=self._replies_playing > 0)

    def _catch_up(self) -> None:
        """Before a move, so that it is timed exactly and its reply has the last word."""
        self._advance()
        self._release_announcements()

    def _release_announcements(self) -> None:
        while self._waiting:
            self._conversation.publish(self._waiting.popleft())

    def _microphone_changed(self, working: bool) -> None:
        if working != self._deaf:
            return
        self._deaf = not working
        self._session.allow_recording(working)
        self._listener.reset()
        self._catch_up()
        clock = ".clock" if self._session.set_deaf(self._deaf) else ".plain"
        self._microphone_news = self.announce(("found" if working else "lost") + clock)
        self._all_microphone_news.add(self._microphone_news)

    def _present(self, exchange: Exchange) -> None:
        for watcher in self._watchers:  # first, since getting ready to listen can take a while
            watcher.exchange(exchange)
        self._expectation = self._session.expectation()
        limit = self._session.seconds_to_record
        self._recorder = Recorder(limit) if limit else None
        self._listener.wake_word = self._session.wake_word  # type: ignore[attr-defined,unused-ignore]
        self._listener.expect(self._conversation.interpreter, self._expectation)
        self._say(exchange.reply)
        if self._narrator:  # a new game's classifier is built while its first reply plays
            self._conversation.prepare()

    def _say(self, reply: Reply) -> None:
        if self._narrator is None:
            self._listener.reply_finished()
            return
        if not self._replies_playing:
            self._own_words, self._own_voice = "", OwnVoice()
        self._own_words += f" {reply.text}"
        # A mere tick or chime holds no words, and must not cost the table its turn to speak.
        if reply.text or any(isinstance(part, Sound) and part.file for part in reply.parts):
            self._listener.reply_started(self._own_words, self._own_voice)
        self._replies_playing += 1
        self._narrator.set_mix(self._session.volume, music=self._session.wants_music, lowered=True)
        self._narrator.set_speed(self._session.speed)
        self._narrator.say(reply, self._session.language, self._own_voice)

    def _reply_ended(self, spoken: Spoken) -> None:
        self._replies_playing -= 1
        if not self._replies_playing:
            self._listener.reply_finished()
        if spoken.delivered:
            self._missed.clear()
        elif spoken.reply.text and spoken.reply not in self._all_microphone_news:
            self._missed.append(spoken.reply)

    def _say_what_was_missed(self) -> None:
        while self._missed:
            self._say(self._missed.popleft())
        if self._deaf:
            self._say(self._microphone_news)

    def _finish_speaking(self) -> None:
        while self._replies_playing:
            self._handle(self._inbox.take())

    def _stop_speaking(self) -> None:
        if self._narrator:
            self._narrator.stop()
            self._own_words, self._own_voice = "", OwnVoice()

    def _chime(self) -> None:
        if self._narrator:
            self._narrator.chime()

    def _show(self) -> None:
        if self._narrator:
            lowered = self._replies_playing > 0 or not self._quiet_seconds
            music = self._session.wants_music
            self._narrator.set_mix(self._session.volume, music=music, lowered=lowered)
        if self._replies_playing:
            activity = Activity.SPEAKING
        elif self._deaf:
            activity = Activity.DEAF
        else:
            activity = Activity.AWAKE if self._listener.awake else Activity.LISTENING
        if activity != self._activity:
            self._activity = activity
            for watcher in self._watchers:
                watcher.activity(activity)
