import logging

from assistant.display.log import Warnings


def test_a_warning_is_shown_in_the_view_and_logged_once_it_has_closed(caplog):
    shown = []
    warnings = Warnings(shown.append)
    logging.warning("before")
    warnings.hold()
    logging.warning("during %s", "play")
    assert caplog.messages == ["before"]
    warnings.close()
    logging.warning("after")
    assert shown == ["before", "during play"]
    assert caplog.messages == ["before", "during play", "after"]
