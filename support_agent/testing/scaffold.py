"""`support-agent init`: a small project that passes its own gate."""

import json
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from support_agent.core.errors import ConfigError
from support_agent.testing.scenario import json_schema

# Its files are named so that no tool mistakes them for this package's own code or settings.
_STARTER = Path(__file__).with_name("starter")


def create_project(folder: Path) -> Iterator[tuple[Path, bool]]:
    """Each file, and whether it was written. One that exists is left as it is."""
    for name, text in _files().items():
        path = folder / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if is_new := not (path.exists() or path.is_symlink()):
                with path.open("x", encoding="utf-8") as file:
                    file.write(text)
        except OSError as error:
            raise ConfigError(f"{path} can't be written: {error.strerror}. Choose another folder.") from None
        yield path, is_new


def _files() -> dict[str, str]:
    files = {
        path.relative_to(_STARTER).as_posix().replace("dot-", ".").removesuffix(".template"): path.read_text("utf-8")
        for path in sorted(_STARTER.rglob("*"))
        if path.is_file()
    }
    schema = json.dumps(json_schema(), indent=2)
    return files | {"scenarios/schema.json": f"{schema}\n", "requirements.txt": f"{_requirement()}\n"}


def _requirement() -> str:
    """CI installs the library from where this copy came, never a package that only shares its name."""
    installed = distribution("support-agent")
    origin = json.loads(installed.read_text("direct_url.json") or "{}")
    if not origin:
        return f"support-agent[testing]=={installed.version}"
    if source := origin.get("vcs_info"):
        return f"support-agent[testing] @ {source['vcs']}+{origin['url']}@{source['commit_id']}"
    return f"# Point this at somewhere that your CI can reach.\nsupport-agent[testing] @ {origin['url']}"
