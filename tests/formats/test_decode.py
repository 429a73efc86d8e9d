import gzip

import pytest

from pysky.errors import ParseError
from pysky.formats.text import MAX_TEXT, decode
from pysky.reading import parse

TEXT = "Rätsel für Zoë\r\n“2 1 1 2\xa02 1 1 2”\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_encodings(encoding):
    assert decode(TEXT.encode(encoding)) == TEXT


def test_another_code_page_changes_only_the_title():
    assert parse(decode(TEXT.replace("Rätsel für Zoë", "Задача").encode("cp1251"))) == parse(TEXT)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (gzip.compress(TEXT.encode(), mtime=0), "binary"),
        (bytes(range(256)), "binary"),
        (b"%PDF-1.7\n1 1 1 1\n", "binary"),
        (b"{\\rtf1\\ansi 1 1 1 1}", "RTF"),
        (b" " * (MAX_TEXT + 1), "10 MB"),
    ],
    ids=["gzip", "bytes", "pdf", "rtf", "large"],
)
def test_what_is_not_plain_text_is_refused(data, cause):
    with pytest.raises(ParseError, match=cause):
        decode(data)
