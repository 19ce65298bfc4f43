"""A record as a link's letters: zlib in base64url, with hyphens enough for any messenger."""

import binascii
import zlib

LONGEST_RUN = 300  # iMessage and Signal break a link at a longer run without a hyphen
_PIECE = 16_384
_TO_LINK = str.maketrans("+/", "-_")


def written(record: str, after: str) -> str:
    """To stand `after` an address.

    Hyphens fall by chance. A piece with too few is cut shorter, which deals its letters anew, so
    the result is still one plain zlib stream.
    """
    # No piece could mend an address that is too long itself.
    run = after.rpartition("-")[2][-LONGEST_RUN * 2 // 3 :]
    text, packer, packed, size = record.encode(), zlib.compressobj(9), b"", _PIECE
    while text:
        size = min(size, len(text))
        trial, is_last = packer.copy(), size == len(text)
        more = trial.compress(text[:size]) + trial.flush(zlib.Z_FINISH if is_last else zlib.Z_BLOCK)
        whole = len(packed) // 3 * 3  # three bytes are four letters
        runs = (run + _letters(packed[whole:] + more)).split("-")
        leaves_room = is_last or len(runs[-1]) < LONGEST_RUN // 3
        if size > 1 and not (leaves_room and max(map(len, runs)) <= LONGEST_RUN):
            size = size * 7 // 8
            continue
        text, packer, packed, size = text[size:], trial, packed + more, _PIECE
        run = (run + _letters(packed[whole : len(packed) // 3 * 3])).rpartition("-")[2]
    return _letters(packed)


def _letters(packed: bytes) -> str:
    return binascii.b2a_base64(packed, newline=False).decode().translate(_TO_LINK).rstrip("=")
