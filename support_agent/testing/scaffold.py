"""`support-agent init`: a small project that passes its own gate."""

import json
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from support_agent.core.files import writing
from support_agent.testing.requirement import requirement_files
from support_agent.testing.scenario import json_schema

# Its files are named so that no tool mistakes them for this package's own code or settings.
_STARTER = Path(__file__).with_name("starter")


def create_project(folder: Path) -> Iterator[tuple[Path, bool]]:
    """Each file, and whether it was written. One that exists is left as it is."""
    for name, content in _files().items():
        path = folder / name
        with writing(path, "Choose another folder."):
            if is_new := not (path.exists() or path.is_symlink()):
                with path.open("xb") as file:
                    file.write(content)
        yield path, is_new


def _files() -> dict[str, bytes]:
    files = {
        path.relative_to(_STARTER).as_posix().replace("dot-", ".").removesuffix(".template"): path.read_bytes()
        for path in sorted(_STARTER.rglob("*"))
        if path.is_file()
    }
    schema = json.dumps(json_schema(), indent=2)
    return files | {"scenarios/schema.json": f"{schema}\n".encode()} | requirement_files(distribution("support-agent"))
