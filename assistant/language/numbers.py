"""Numbers as people say them, turned into digits. The words come from `numbers.yaml`."""

from collections.abc import Sequence

from assistant import paths
from assistant.schema import FileModel, validate
from assistant.yamlfile import read_yaml


class NumberWords(FileModel):
    values: dict[str, int] = {}
    scales: dict[str, int] = {}
    repeats: dict[str, int] = {}
    joiners: tuple[str, ...] = ()

    @classmethod
    def load(cls, language: str) -> "NumberWords":
        path = paths.find(f"grammars/{language}/numbers.yaml")
        return validate(cls, read_yaml(path)) if path else cls()

    def readings(self, text: str) -> list[str]:
        """The text with its numbers as digits: each run joined, then split, then as it was."""
        runs = self._runs(text.split())
        joined = " ".join(run if isinstance(run, str) else "".join(run) for run in runs)
        split = " ".join(run if isinstance(run, str) else " ".join(run) for run in runs)
        return list(dict.fromkeys((joined, split, text)))

    def _runs(self, words: Sequence[str]) -> list[str | list[str]]:
        runs: list[str | list[str]] = []
        index = 0
        while index < len(words):
            digits, end = self._group(words, index)
            if end == index:
                runs.append(words[index])
            elif runs and isinstance(runs[-1], list):
                runs[-1].append(digits)
            else:
                runs.append([digits])
            index = max(end, index + 1)
        return runs

    def _group(self, words: Sequence[str], index: int) -> tuple[str, int]:
        word = words[index]
        if word.isdecimal():
            return word, index + 1
        if word in self.repeats and index + 1 < len(words):
            digit = str(self.values.get(words[index + 1], words[index + 1]))
            if len(digit) == 1 and digit.isdecimal():
                return digit * self.repeats[word], index + 2
        value, end = self._cardinal(words, index, 10_000)
        return str(value), end

    def _cardinal(self, words: Sequence[str], index: int, below: int) -> tuple[int, int]:
        def word(at: int) -> str:
            return words[at] if at < len(words) else ""

        if word(index) not in self.values:
            return 0, index
        value, end = self.values[word(index)], index + 1
        if value >= 20 and 0 < self.values.get(word(end), 0) < 10:
            value, end = value + self.values[word(end)], end + 1
        scale = self.scales.get(word(end))
        if scale and value * scale < below:
            value, end = value * scale, end + 1
            start = end + (word(end) in self.joiners)
            rest, rest_end = self._cardinal(words, start, scale)
            if rest:
                value, end = value + rest, rest_end
        return value, end
