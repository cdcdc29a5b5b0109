"""The host's remarks come and go, and the game stays the same."""

from collections import Counter

from assistant.dialogue.host import Start
from assistant.dialogue.remarks import sentences
from assistant.wording import Wording
from tests.unlock.playing import VAULT, WALKTHROUGH, play

WORDS = Wording("unlock")
MOMENTS = ("first", "streak", "comeback", "after_hint", "setback", "won", "record", "no_hints")
REMARKS = {each for m in MOMENTS for text in WORDS.every(f"remark.{m}") for each in sentences(text)}
VERDICTS = {*WORDS.every("code.right"), *WORDS.every("code.wrong"), *WORDS.every("end.won")}
AGAIN = Start({"adventure": str(VAULT)}, at_once=True)
CODES = [words for words, _ in WALKTHROUGH[-6:]]


def said(lines):
    return Counter(each for line in lines for each in sentences(line["say"]))


def test_none_is_said_twice_in_three_games():
    table = play()
    for _ in range(3):
        assert table.say(*CODES)["state"]["won"]
        table.conversation.publish(table.session.open("unlock", AGAIN))
    heard = said(table.lines)
    assert len(REMARKS & heard.keys()) >= 3
    assert {heard[each] for each in (REMARKS | VERDICTS) & heard.keys()} == {1}


def test_brief_play_has_none_and_is_the_same_game():
    full, brief = play(), play()
    brief.say("be brief")
    for words in CODES:
        one, other = full.say(words), brief.say(words)
        assert one["state"] == other["state"]
        assert len(other["say"]) <= len(one["say"])
    assert REMARKS & said(full.lines).keys()
    assert not REMARKS & said(brief.lines).keys()


def test_the_reply_to_a_wrong_code_does_not_show_how_near_it_was():
    def reply(code):
        return play().say(f"code {code}", "yes")["say"]

    assert reply("0452") == reply("7291") == reply("8888")
    assert REMARKS & set(sentences(reply("8888")))
