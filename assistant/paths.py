"""Where the shipped files and the user's own files are."""

from pathlib import Path

import platformdirs

APP_NAME = "tabletop"
DEFAULT_LANGUAGE = "en"
FAULT_LOG = "faults.log"  # in the state folder

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries grammars/ and content/ inside the package; a checkout has them beside it.
SHIPPED = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
_game_folders: list[Path] = []
_left_out: set[Path] = set()


def add_game_folder(folder: Path) -> None:
    """For a game that is installed separately, with its own `grammars/` and `content/`."""
    _game_folders.append(folder)


def data_dir() -> Path:
    """The user's models, adventures, and own `grammars/` and `content/`."""
    return platformdirs.user_data_path(APP_NAME)


def state_dir() -> Path:
    return platformdirs.user_state_path(APP_NAME)


def settings_file() -> Path:
    return platformdirs.user_config_path(APP_NAME) / "settings.yaml"


def voices_dir() -> Path:
    return data_dir() / "voices"


def kept_speech_dir() -> Path:
    return platformdirs.user_cache_path(APP_NAME) / "speech"


def music_dir() -> Path:
    """Unless the settings name another."""
    return data_dir() / "music"


def roots() -> tuple[Path, ...]:
    """Folders that hold `grammars/` and `content/`; the user's own wins."""
    return (data_dir(), *_game_folders, SHIPPED)


def find(relative: str) -> Path | None:
    """The user's copy of a shipped file such as `content/sounds.yaml`, else ours."""
    return next((root / relative for root in roots() if (root / relative).is_file()), None)


def layers(relative: str) -> list[Path]:
    """Ours and then the user's, for a file whose entries are laid over each other."""
    return [root / relative for root in reversed(roots()) if (root / relative).is_file()]


def parts(folder: str, name: str) -> list[Path]:
    """`NAME.yaml` and the `NAME.PART.yaml` files that add to it: ours, and then the user's."""
    return [
        path
        for root in reversed(roots())
        for path in (root / folder / f"{name}.yaml", *sorted(root.glob(f"{folder}/{name}.*.yaml")))
        if path.is_file() and path not in _left_out
    ]


def leave_out(path: Path) -> bool:
    """Makes `parts` pass over a faulty file of the user's. False if it is no such file."""
    is_new = path.is_relative_to(data_dir()) and path not in _left_out
    if is_new:
        _left_out.add(path)
    return is_new


def require(relative: str) -> Path:
    """Like `find`, but gives the shipped path regardless, so that reading it names the file."""
    return find(relative) or SHIPPED / relative


def languages() -> list[str]:
    found = {file.parent.name for root in roots() for file in root.glob("grammars/*/common.yaml")}
    return sorted(found)
