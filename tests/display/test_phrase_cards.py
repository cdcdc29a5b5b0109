from dataclasses import replace

import pytest
from pypdf import PdfReader

from assistant.cli.main import main
from assistant.dialogue.registry import GAMES
from assistant.language.intent import Expectation
from assistant.messages import UserError
from assistant.printing.layout import PAPERS
from assistant.printing.phrase_card import cards_pdf, phrase_card
from assistant.wording import Wording
from tests.support.table import english


def card_of(game):
    return phrase_card(game, game, english(), Wording("display", wake_word="computer"))


@pytest.mark.parametrize("game", GAMES)
def test_every_example_means_its_own_intent(game):
    examples = english().grammar(game).examples
    moment = Expectation(game)
    wrong = {
        example: found
        for name in examples
        for example in examples[name]
        if not (found := english().understand(example, moment)) or found.name != name
    }
    assert len(examples) > 20
    assert not wrong


@pytest.mark.parametrize("game", GAMES)
def test_sections_name_only_intents_that_exist(game):
    words = Wording("display")
    sections = words.variants(f"card.order.{game}")
    placed = {name for each in sections for name in words.variants(f"card.sections.{game}.{each}")}
    assert placed <= set(english().grammar(game).examples)


@pytest.mark.parametrize("paper", PAPERS)
def test_each_game_has_one_page_with_all_its_examples(tmp_path, paper):
    out = tmp_path / "cards.pdf"
    assert main(["phrases", "--out", str(out), "--paper", paper, "--wake-word", "droid"]) == 0
    for game, page in zip(GAMES, PdfReader(out).pages, strict=True):
        text = " ".join(page.extract_text().lower().split())
        assert 'start with "droid"' in text
        for examples in english().grammar(game).examples.values():
            assert all(example.lower().rstrip(".") in text for example in examples)


def test_without_a_file_the_card_is_printed(capsys):
    assert main(["phrases", "--game", "eye-found-it"]) == 0
    printed = capsys.readouterr().out
    assert "\n  Whose turn is it?\n" in printed
    assert "Jedi" not in printed


def test_a_card_that_cannot_fit_is_refused_rather_than_cut():
    card = replace(card_of("unlock"), sections={"All": ["<b>a phrase"] * 200})
    with pytest.raises(UserError, match="one page"):
        cards_pdf([card], PAPERS["a4"])
