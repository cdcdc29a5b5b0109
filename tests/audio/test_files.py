import struct

import numpy as np
import pytest
import soundfile

from assistant.audio.convert import Converter
from assistant.audio.files import read_blocks, read_samples
from assistant.messages import UserError

FORMATS = ["wav", "flac", "ogg", "mp3", "aiff", "au"]


def tone(rate, seconds=2.0):
    return (0.5 * np.sin(2 * np.pi * 440 * np.arange(int(rate * seconds)) / rate)).astype("f4")


def read(path):
    return np.concatenate(list(read_blocks(path)))


def assert_is_the_tone(samples):
    assert len(samples) == pytest.approx(32_000, abs=5)
    assert samples.dtype == np.float32
    assert samples[1600:].std() == pytest.approx(0.354, abs=0.03)
    assert np.abs(np.fft.rfft(samples, 32_000)).argmax() == 880


@pytest.mark.parametrize("rate", [8_000, 16_000, 44_100, 48_000])
@pytest.mark.parametrize("gains", [(1,), (1, 1), (1, 0), (0, 1), (1, -1), (0, 0, 1, 0, 0, 0)])
def test_any_rate_and_wiring_of_channels_gives_the_same_audio(tmp_path, rate, gains):
    soundfile.write(tmp_path / "a.wav", np.outer(tone(rate), gains), rate)
    assert_is_the_tone(read(tmp_path / "a.wav"))


@pytest.mark.parametrize("suffix", FORMATS)
def test_a_format_is_read_whole_and_refused_when_cut(tmp_path, suffix):
    path = tmp_path / f"a.{suffix}"
    soundfile.write(path, tone(44_100), 44_100)
    assert_is_the_tone(read(path))
    soundfile.write(path, np.random.default_rng(0).normal(0, 0.1, 200_000), 44_100)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])
    with pytest.raises(UserError, match="cut short"):
        read_blocks(path)


@pytest.mark.parametrize("declared", [0x7FFF_F000, 0x8000_0000, 0xFFFF_FFFF])
def test_a_recording_made_through_a_pipe_is_not_taken_for_a_cut_one(tmp_path, declared):
    path = tmp_path / "a.wav"
    soundfile.write(path, tone(16_000), 16_000)
    raw, size = path.read_bytes(), struct.pack("<I", declared)
    path.write_bytes(raw[:4] + size + raw[8:40] + size + raw[44:])
    assert_is_the_tone(read(path))


def test_bad_files_are_refused_by_name_before_the_first_block(tmp_path):
    (tmp_path / "empty.wav").touch()
    (tmp_path / "text.wav").write_text("not audio at all\n" * 50)
    soundfile.write(tmp_path / "header.wav", [], 16_000)
    soundfile.write(tmp_path / "slow.wav", [0.0] * 100, 1)
    causes = {
        "empty.wav": "empty",
        "header.wav": "empty",
        "text.wav": "not an audio file",
        "slow.wav": "sample rate",
        "missing.wav": "No such file",
        "": "folder",
    }
    for name, cause in causes.items():
        with pytest.raises(UserError, match=cause) as refusal:
            read_blocks(tmp_path / name)
        assert str(tmp_path / name) in str(refusal.value)


def test_values_that_are_not_numbers_spoil_nothing_after_them():
    frames = np.outer(tone(48_000), (1, 1)).astype("f4")
    frames[100:103, 0] = np.nan, np.inf, 1e30
    converter = Converter(48_000, 2)
    blocks = [converter.convert(block) for block in np.array_split(frames, 60)]
    assert_is_the_tone(np.concatenate([*blocks, converter.finish()]))


def test_a_long_file_is_read_only_up_to_the_limit(tmp_path):
    soundfile.write(tmp_path / "a.wav", tone(8_000), 8_000)
    assert len(read_samples(tmp_path / "a.wav", 22_050, limit_seconds=1)) == 22_050


@pytest.mark.parametrize("rate", [8000, 22_050, 44_100, 48_000])
@pytest.mark.parametrize("order", [1, -1], ids=["loud first", "quiet first"])
def test_an_mp3_that_does_not_state_its_length_is_read_whole(tmp_path, rate, order):
    noise = np.random.default_rng(1).uniform(-0.5, 0.5, 2 * rate)
    soundfile.write(tmp_path / "a.mp3", np.concatenate([noise, np.zeros(3 * rate)][::order]), rate)
    stated = (tmp_path / "a.mp3").read_bytes()
    frames = stated[stated.index(stated[:2], stated.index(b"LAME") + 40) :]
    (tmp_path / "a.mp3").write_bytes(b"ID3\4\0\0\0\0\1\0" + bytes(128) + frames)
    assert 5 <= len(read(tmp_path / "a.mp3")) / 16_000 < 5.4
