"""Scenario files as pytest tests."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from support_agent.core.errors import ConfigError
from support_agent.core.yaml_file import YamlFile
from support_agent.testing.gate import run_case
from support_agent.testing.sandbox import Sandbox
from support_agent.testing.suite import SuiteEntry, cases_in

_SANDBOX = pytest.StashKey[Sandbox]()


class ScenarioModule(pytest.File):
    def __init__(self, *, spec: str, **node: Any) -> None:
        super().__init__(**node)
        self.spec = spec

    def collect(self) -> Iterator[pytest.Item]:
        try:
            cases = list(cases_in(YamlFile(self.path), self.path))
        except ConfigError as error:
            raise self.CollectError(str(error)) from None
        for case in cases:
            yield ScenarioTest.from_parent(self, name=case.scenario.name, case=case, spec=self.spec)


class ScenarioTest(pytest.Item):
    def __init__(self, *, case: SuiteEntry, spec: str, **node: Any) -> None:
        super().__init__(**node)
        self._case, self._spec = case, spec

    def runtest(self) -> None:
        try:
            _, result = run_case(self._sandbox(), self._case)
        except ConfigError as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        if not result.passed:
            pytest.fail(result.explain(), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._case.line() - 1, self.name

    def _sandbox(self) -> Sandbox:
        if _SANDBOX not in self.config.stash:
            self.config.stash[_SANDBOX] = sandbox = Sandbox(self._spec, folder=self.config.rootpath)
            self.config.add_cleanup(sandbox.close)
        return self.config.stash[_SANDBOX]
