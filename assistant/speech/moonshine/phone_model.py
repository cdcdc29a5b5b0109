"""Our own small network, which reads phones from the output of Moonshine's encoder."""

import logging
from pathlib import Path
from typing import Any

from assistant.audio.samples import Samples
from assistant.messages import message
from assistant.speech.levels import word_levels
from assistant.speech.moonshine.network import Encoded, encoder_checksum
from assistant.speech.onnx import open_model
from assistant.speech.phonetics.ctc import PhoneCosts

WEIGHTS = Path(__file__).with_name("phones.onnx")
FRAME_SECONDS = 0.024

_log = logging.getLogger(__name__)


class PhoneModel:
    def __init__(self, network: Any) -> None:
        self._network = network

    @classmethod
    def fitting(cls, folder: Path) -> "PhoneModel | None":
        """None, with a notice, unless the folder holds the encoder that it was trained on."""
        network = open_model(WEIGHTS)
        if network.get_modelmeta().custom_metadata_map["encoder"] == encoder_checksum(folder):
            return cls(network)
        _log.warning(message("hearing.other_encoder", path=folder))
        return None

    def hear(self, samples: Samples, encoded: Encoded) -> PhoneCosts:
        whole_pairs = encoded[:, : encoded.shape[1] // 2 * 2]
        scores = self._network.run(None, {"encoded": whole_pairs})[0][0]
        return PhoneCosts.of(scores, FRAME_SECONDS, word_levels(samples, FRAME_SECONDS))
