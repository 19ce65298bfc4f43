import json

import pytest

from snowday.site.report import LEGAL, UNREADABLE, report
from snowday.store import links

ENCODINGS = "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("name", ["Ana", "Ã", "Zoë’s €", "Ñandú Ærø"])
@pytest.mark.parametrize("ending", ["", "\r\n", "\x1a"])
def test_a_record_is_read_in_the_encodings_that_editors_save_in(encoding, name, ending, capsys):
    text = json.dumps({"format": 1, "game": "mouse", "players": [name]}, ensure_ascii=False)
    for content in (text, f"Look: {links.to_game('https://example.org/', text)}"):
        assert report((content + ending).encode(encoding)) == LEGAL
        assert f"  {name}: 0" in capsys.readouterr().out


@pytest.mark.parametrize("file", [b"", b"\x89PNG\r\n\x1a\n\x81\x00\x8d"])
def test_what_is_no_record_is_said_to_be_none(file, capsys):
    assert report(file) == UNREADABLE
    assert "not a game record" in capsys.readouterr().err
