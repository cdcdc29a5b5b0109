from assistant.cli.main import main
from assistant.games.unlock.adventures import loader
from assistant.paths import SHIPPED

TEMPLATE = (SHIPPED / "content" / "unlock" / "template.yaml").read_text("utf-8")


def written(folder, text, name="story.yaml"):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def loaded(folder, text):
    return loader.load(written(folder, f"format: 1\ntitle: T\n{text}"))


def changed(old, new, text=TEMPLATE):
    assert old in text
    return text.replace(old, new, 1)


def check(source, capsys):
    status = main(["adventure", "check", str(source)])
    return status, "".join(capsys.readouterr())
