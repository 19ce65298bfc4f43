import sys
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from snowday.site import sources
from snowday.site.watch import rebuilds
from tests.limits import bounded


@pytest.fixture
def project(tmp_path):
    for folder in ("py/__pycache__", "dist"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "py/app.py").write_text("")
    return tmp_path


def test_a_build_is_stale_once_a_source_is_changed_added_or_removed(project):
    assert not sources.is_built(project)
    app, page = project / "py/app.py", project / "index.html"
    for change in (lambda: app.write_text("1"), page.touch, app.unlink, (project / "dist").rmdir):
        sources.note_built(project, sources.fingerprint(project))
        for name in ("py/__pycache__/app.pyc", "py/.app.py.swp", "README.md"):
            (project / name).touch()
        assert sources.is_built(project)
        change()
        assert not sources.is_built(project)


def test_each_change_is_built_with_fresh_code_and_a_failure_ends_nothing(project):
    outcomes = rebuilds(project, sources.fingerprint(project), [sys.executable, "py/app.py"])

    def outcome_of(source):
        outcome = pool.submit(next, outcomes)
        for _ in bounded(200):  # since the watch may not have begun yet
            (project / "draft").write_text(source)
            (project / "draft").replace(project / "py/app.py")
            if wait([outcome], timeout=0.2).done:
                break
        return outcome.result()

    with ThreadPoolExecutor(1) as pool:
        assert [outcome_of(source) for source in ("1", "1 / 0", "2")] == [True, False, True]
