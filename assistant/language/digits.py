"""A sentence with its numbers as digits: runs joined into codes, and corrections applied."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from assistant.language.numbers import NumberWords, is_tens

CODE_LENGTH = 4  # where no game says otherwise, as in a grammar of the user's own

Run = tuple[str, ...]  # numbers said one after another, as digits
Part = str | Run  # a word or a run


def readings(text: str, numbers: NumberWords, lengths: Sequence[int] = (CODE_LENGTH,)) -> list[str]:
    """The ways to write normalised `text` with digits, likeliest first.

    `lengths` are those that a code usually has, which decide what "to" and "sorry, six" mean.
    """
    by_length = [_readings(text, numbers, size) for size in sorted(lengths, reverse=True) or (0,)]
    by_length.sort(key=lambda ways: not _holds_code(ways[0], lengths))
    return list(dict.fromkeys(way for ways in by_length for way in ways))


def _readings(text: str, numbers: NumberWords, size: int) -> list[str]:
    parts = _corrected(_parts(_words(text, numbers), numbers, size), numbers, size)
    if not any(isinstance(part, tuple) or part in numbers.sound_alikes for part in parts):
        return [text]
    if not size and not any(str(part).removesuffix("s") in numbers.labels for part in parts):
        parts = [part[-1:] if _is_counting(part) else part for part in parts]
    return [
        _joined(_completed(parts, numbers, size, surely=True), size),
        _joined(parts, size),
        " ".join(part if isinstance(part, str) else " ".join(part) for part in parts),
        _joined(_completed(parts, numbers, size, surely=numbers.labels.isdisjoint(parts)), size),
    ]


def _is_counting(part: Part) -> bool:
    """Where there are no codes, "one, two, three" is somebody counting up to three."""
    return len(part) > 2 and part == tuple(str(number + 1) for number in range(len(part)))


def _holds_code(text: str, lengths: Sequence[int]) -> bool:
    return any(word.isdecimal() and len(word) in lengths for word in text.split())


def in_words(text: str, numbers: NumberWords) -> str:
    """Normalised `text` with its digits spelt out, for templates that say "twelve ounce"."""
    return " ".join(
        numbers.spell(int(word)) if word.isdecimal() and len(word) < 7 else word
        for word in text.split()
    )


def as_spoken(text: str, numbers: NumberWords) -> str:
    """Like `in_words`, but a code is spelt a digit at a time, as most people say one."""
    parts = (
        " ".join(word) if word.isdecimal() and (len(word) > 2 or word[0] == "0") else word
        for word in text.split()
    )
    return in_words(" ".join(parts), numbers)


def _words(text: str, numbers: NumberWords) -> list[str]:
    words: list[str] = []
    for word in text.split():
        stem, apostrophe, ending = word.partition("'")
        is_number = ending and stem in numbers.values and stem not in numbers.weak
        words += [stem, apostrophe + ending] if is_number else [word]
    if len(words) > 1 and words[-1] in numbers.sound_alikes.keys() - numbers.afterthoughts:
        before = words[-2]
        if before in numbers.labels or is_tens(str(numbers.values.get(before))):
            words[-1] = str(numbers.sound_alikes[words[-1]])
    return words


def _parts(words: Sequence[str], numbers: NumberWords, size: int) -> list[Part]:
    parts: list[Part] = []
    index = 0
    while index < len(words):
        digits, length = numbers.group(words[index:])
        run = parts[-1] if parts and isinstance(parts[-1], tuple) else ()
        if words[index] in numbers.weak and not _is_digit(words[index:], run, numbers, size):
            length = 0
        if run and not size and _is_pronoun(words[index:], numbers):
            length = 0
        if not length:
            parts.append(words[index])
        elif run:
            parts[-1] = (*run, digits)
        else:
            parts.append((digits,))
        index += length or 1
    return parts


def _is_pronoun(words: Sequence[str], numbers: NumberWords) -> bool:
    return len(words) > 1 and words[0] in numbers.pronouns and words[1] in numbers.after_pronouns


def _is_digit(words: Sequence[str], run: Run, numbers: NumberWords, size: int) -> bool:
    """Whether the "oh" that `words` start with is a zero."""
    following = next((word for word in words[1:] if word not in numbers.fillers), "")
    if following in numbers.corrections:  # "five, oh no, six"
        return _length(run) == size - 1
    return bool(run) or numbers.group([following, *words[2:]])[1] > 0


def _corrected(parts: Sequence[Part], numbers: NumberWords, size: int) -> list[Part]:
    result: list[Part] = []
    runs: list[tuple[int, Run]] = []  # with their places in `result`
    for index, part in enumerate(parts):
        if isinstance(part, str):
            result.append(part)
            continue
        if runs and (run := _merged(runs[-1][1], result[runs[-1][0] + 1 :], part, numbers, size)):
            del result[runs.pop()[0] :]
            # "Eleven and twelve, no, ten and nine" starts again from the first number.
            link = result[runs[-1][0] + 1 :] if runs and run == part else []
            if link and link == list(parts[index + 1 : index + 1 + len(link)]):
                del result[runs.pop()[0] :]
            part = run
        runs.append((len(result), part))
        result.append(part)
    return result


def _merged(
    first: Run, between: Sequence[Part], second: Run, numbers: NumberWords, size: int
) -> Run | None:
    """The one run meant by two with these words between them, if there is one."""
    gap = {word for word in between if isinstance(word, str)} - numbers.fillers
    if not gap:
        return first + second
    if gap <= numbers.links and _is_spelt(first + second) and _length(first + second) == size:
        return first + second
    allowed = numbers.corrections | numbers.correction_padding | numbers.labels
    if gap & numbers.rejections and gap <= allowed and second[: len(first)] == first:
        return second[len(first) :] or None  # "nineteen, not nineteen, ninety"
    if gap & numbers.rejections and gap <= numbers.rejections | numbers.labels:
        return first
    if gap & numbers.corrections and gap <= allowed and between[-1] not in numbers.rejections:
        return _replaced(first, second, size)
    return None


def _replaced(wrong: Run, right: Run, size: int) -> Run | None:
    """The run after a correction, or None where it is unclear which digits were wrong."""
    old, new = "".join(wrong), "".join(right)
    if len(new) > size > 0 and new.endswith(new[:-size]):
        return (new[-size:],)  # the right digit, and then the whole code again
    if len(new) >= size:
        return right
    if len(old) < size:
        carries_on = len(wrong) > 1 and _length(wrong[:-1] + right) == size
        return wrong[:-1] + right if carries_on else right
    if len(new) in (1, len(wrong[-1])) or new[0] == old[-len(new)] != old[0]:
        return (old[: -len(new)], *right)
    return None


def _completed(
    parts: Sequence[Part], numbers: NumberWords, size: int, *, surely: bool
) -> list[Part]:
    """Joins the stretches that make a whole code once "to" is two and "then" is passed over."""

    def may_belong(part: Part) -> bool:
        return isinstance(part, tuple) or part in numbers.sound_alikes or part in numbers.links

    result: list[Part] = []
    for belongs, items in groupby(parts, may_belong):
        stretch = list(items)
        code = _code(stretch, numbers, size, surely) if belongs else None
        result += code or stretch
    return result


def _code(
    stretch: Sequence[Part], numbers: NumberWords, size: int, surely: bool
) -> list[Part] | None:
    said = [index for index, part in enumerate(stretch) if isinstance(part, tuple)]
    if not said:
        return None
    # "The code for one to three four": the fewer words at the edges are digits, the better.
    spans = [(a, b) for a in range(said[0] + 1) for b in range(said[-1] + 1, len(stretch) + 1)]
    for start, end in sorted(spans, key=lambda span: (span[1] - span[0], -span[0])):
        run: Run = ()
        for part in stretch[start:end]:
            if isinstance(part, tuple):
                run += part
            elif part in numbers.sound_alikes:
                run += (str(numbers.sound_alikes[part]),)
        if _length(run) == size and (_is_spelt(run) or not surely):
            return [*stretch[:start], run, *stretch[end:]]
    return None


def _is_spelt(run: Run) -> bool:
    """Said digit by digit. "Eleven and thirty five" is more likely two cards than a code."""
    return all(len(set(group)) == 1 for group in run) and [len(g) for g in run] != [2, 2]


def _joined(parts: Sequence[Part], size: int) -> str:
    return " ".join(part if isinstance(part, str) else _digits(part, size) for part in parts)


def _digits(run: Run, size: int) -> str:
    """A run as one number. A recogniser may write "twenty one" as "20 1"."""
    digits = run[0]
    for before, group in pairwise(run):
        is_units = is_tens(before) and len(group) == 1 and group != "0"
        digits = (digits[:-1] if is_units and _length(run) != size else digits) + group
    return digits


def _length(run: Run) -> int:
    return sum(map(len, run))
