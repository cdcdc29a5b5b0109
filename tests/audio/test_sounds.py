import itertools
import re

import numpy as np
import pytest
import soundfile

from assistant import paths
from assistant.audio.mixer import Mixer
from assistant.audio.music import ambience, playlist
from assistant.audio.samples import PLAYING_RATE
from assistant.audio.sounds import MAX_SOUND_SECONDS, Sounds, render_tones
from assistant.messages import UserError
from assistant.reply import Tone

RATE = 16_000


def take(blocks, seconds):
    parts, count = [], 0
    while count < seconds * RATE:
        parts.append(next(blocks))
        count += len(parts[-1])
    return np.concatenate(parts)


def pull(mixer, seconds):
    return np.concatenate([mixer.pull(RATE // 50) for _ in range(round(seconds * 50))])


def write_recipes(text):
    file = paths.data_dir() / "content/sounds.yaml"
    file.parent.mkdir(parents=True)
    file.write_text(text)


def test_every_sound_is_short_audible_and_free_of_clicks():
    sounds = Sounds()
    for name in sounds.recipes:
        sound = sounds.render(name)
        assert len(sound) < 2 * PLAYING_RATE, name
        assert 0.15 < np.abs(sound).max() <= 0.91, name
        assert max(abs(sound[0]), abs(sound[-1])) < 0.01, name


def test_every_sound_that_the_code_names_has_a_recipe():
    code = "".join(file.read_text() for file in (paths.SHIPPED / "assistant").rglob("*.py"))
    named = set(re.findall(r'Sound\("(\w+)"', code))
    assert "not_understood" in named and named <= set(Sounds().recipes)


def test_the_user_can_replace_one_sound():
    write_recipes("Sounds:\n  tick: [{Hertz: 300, seconds: 1, timbre: pure, shape: hold}]\n")
    assert np.abs(np.fft.rfft(Sounds().render("tick"), PLAYING_RATE)).argmax() == 300
    assert "die" in Sounds().recipes


def test_a_bad_recipe_is_named_with_its_line():
    write_recipes("sounds:\n  tick:\n    - {hertz: 300, seconds: 9999}\n")
    with pytest.raises(UserError, match=r"sounds.yaml.*3.*seconds"):
        Sounds()


def test_tones_stop_at_the_limit():
    assert len(render_tones([Tone(0, 1e9)] * 3)) == MAX_SOUND_SECONDS * PLAYING_RATE


def test_the_ambience_is_smooth_across_blocks_and_chords():
    audio = take(ambience(Sounds().ambience, RATE), 20)
    assert 0.05 < audio.std() < 0.3
    assert np.abs(np.diff(audio, 2)).max() < 0.03


def test_the_users_music_plays_round_and_bad_files_are_passed_over(tmp_path, caplog):
    (tmp_path / "album").mkdir()
    soundfile.write(tmp_path / "album/one.WAV", np.full(RATE, 0.25), RATE)
    (tmp_path / "broken.mp3").write_text("not music")
    (tmp_path / "cover.jpg").write_text("a picture")
    assert take(playlist(tmp_path, Sounds().ambience, RATE), 3.5) == pytest.approx(0.25)
    assert caplog.text.count("broken.mp3") == 1 and "cover" not in caplog.text


def test_a_folder_without_music_gets_the_ambience(tmp_path, caplog):
    recipe = Sounds().ambience
    played = take(playlist(tmp_path / "absent", recipe, RATE), 1)
    assert np.array_equal(played, take(ambience(recipe, RATE), 1))
    assert "no music" in caplog.text


def test_music_is_quiet_dips_for_speech_and_fades_out():
    mixer = Mixer()
    mixer.restart(RATE)
    mixer.music = lambda _: itertools.repeat(np.ones(100, dtype="f4"))
    full = pull(mixer, 3)[-1]
    assert 0.1 < full < 0.3
    mixer.lowered = True
    assert 0 < pull(mixer, 0.2)[-1] < full / 4
    mixer.lowered = False
    assert pull(mixer, 3)[-1] == full
    mixer.add(np.zeros(PLAYING_RATE, dtype="f4"))
    assert pull(mixer, 0.2)[-1] < full / 4
    mixer.music = None
    assert pull(mixer, 1)[-1] == 0 and not mixer.has_music


def test_each_step_of_volume_is_three_decibels():
    mixer, levels = Mixer(), []
    for mixer.volume in range(1, 11):
        mixer.add(np.full(100, 0.5, dtype="f4"))
        levels.append(20 * np.log10(mixer.pull(100)[0] / 0.5))
    assert levels == pytest.approx(range(-27, 1, 3), abs=0.01)
