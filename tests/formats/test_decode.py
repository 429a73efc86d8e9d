import gzip

import pytest

from pysky.errors import ParseError
from pysky.formats.text import decode
from pysky.reading import parse

TEXT = "Rätsel für Zoë\r\n“2 1 1 2\xa02 1 1 2”\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_encodings(encoding):
    assert decode(TEXT.encode(encoding)) == TEXT


@pytest.mark.parametrize(
    ("title", "encoding"), [("Rätsel für Zoë", "cp1252"), ("Задача", "cp1251"), ("Łódź", "cp1250")]
)
def test_a_windows_code_page_gives_the_puzzle(title, encoding):
    for text in TEXT, "  2 –\n. . . 1\n– . . .\n  – .", "oben 2 1\nsüden 1 2\nlinks 2 1\nrechts 1 2":
        text = f"{title}\n{text.removeprefix('Rätsel für Zoë')}".replace("süden", "süden" if "ü" in title else "unten")
        assert parse(decode(text.encode(encoding))) == parse(text)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (gzip.compress(TEXT.encode(), mtime=0), "not plain text"),
        (bytes(range(256)), "not plain text"),
        (b"%PDF-1.7\n1 1 1 1\n", "not plain text"),
        (b"{\\rtf1\\ansi 1 1 1 1}", "not plain text"),
    ],
    ids=["gzip", "bytes", "pdf", "rtf"],
)
def test_what_is_not_plain_text_is_refused(data, cause):
    with pytest.raises(ParseError, match=cause):
        decode(data)
