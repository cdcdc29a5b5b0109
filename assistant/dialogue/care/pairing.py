"""Which phones and tablets may use the table's page, and the spoken code that admits another."""

import hashlib
import secrets
from collections.abc import Callable
from dataclasses import asdict, dataclass

from assistant.store import Store

CODE_DIGITS = 6
CODE_SECONDS = 300.0
MOST_GUESSES = 5  # at one code, by all devices together
MOST_DEVICES = 32

_DEVICES = "care.devices"


@dataclass(frozen=True)
class Invite:
    address: str
    code: str

    @property
    def link(self) -> str:
        """Opening it pairs. A browser never sends what follows the hash sign."""
        return f"http://{self.address}/#{self.code}"


@dataclass(frozen=True)
class Device:
    id: str  # the digest of its token, so that the saved games hold no key
    kind: str


def device_id(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Pairing:
    """A code admits any number of devices until it runs out, so the table is told it once."""

    def __init__(self, store: Store) -> None:
        self.address: Callable[[], str] | None = None  # while the page is served
        self.devices = tuple(store.recall_as(_DEVICES, list[Device]) or ())
        self._store = store
        self._invite: Invite | None = None
        self._is_new = False
        self._seconds_left = 0.0
        self._guesses_left = MOST_GUESSES

    @property
    def open_invite(self) -> Invite | None:
        return self._invite if self._seconds_left > 0 and self._guesses_left else None

    @property
    def is_locked(self) -> bool:
        return not self._guesses_left

    def invite(self) -> Invite | None:
        if self.address is None:
            return None
        code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        self._invite, self._is_new = Invite(self.address(), code), True
        self._seconds_left, self._guesses_left = CODE_SECONDS, MOST_GUESSES
        return self._invite

    def take_new_invite(self) -> Invite | None:
        was_new, self._is_new = self._is_new, False
        return self._invite if was_new else None

    def tick(self, seconds: float) -> None:
        self._seconds_left -= seconds

    def admit(self, code: str, kind: str) -> str | None:
        """The new device's token, if the code is right."""
        if (invite := self.open_invite) is None:
            return None
        if not secrets.compare_digest(code.encode(errors="replace"), invite.code.encode()):
            self._guesses_left -= 1
            return None
        token = secrets.token_urlsafe()
        self._keep((*self.devices, Device(device_id(token), kind))[-MOST_DEVICES:])
        return token

    def knows(self, token: str) -> bool:
        """Safe to ask from any thread."""
        wanted = device_id(token)
        return any(device.id == wanted for device in self.devices)

    def forget(self, unwanted: str | None = None) -> None:
        """One device, or all. The code goes too, or it would let them back in."""
        self._invite = None
        self._keep(tuple(each for each in self.devices if unwanted not in (None, each.id)))

    def _keep(self, devices: tuple[Device, ...]) -> None:
        self.devices = devices
        self._store.remember(_DEVICES, [asdict(device) for device in devices] or None)
