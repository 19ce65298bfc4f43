"""A record as a link's letters: zlib in base64url, with hyphens enough for any messenger."""

import binascii
import zlib
from contextlib import suppress

from snowday.store.budget import Budget

LONGEST_RUN = 300  # iMessage and Signal break a link at a longer run without a hyphen
_PIECE = 16_384
_UNPACKED_AT_ONCE = 262_144
_HEADER = 2  # bytes of a zlib stream
_TO_LINK, _FROM_LINK = str.maketrans("+/", "-_"), str.maketrans("-_", "+/")


def written(record: str, after: str) -> str:
    """Gives the letters to stand `after` an address."""
    # Signal and Thunderbird drop a link's last hyphen. A space changes the checksum that ends it.
    while (letters := _packed(record, after)).endswith(("-", "_")):
        record += " "
    return letters


def read(letters: str, budget: Budget) -> bytes | None:
    """Unpacks the letters, whatever others follow them. Gives None if they are damaged."""
    letters = letters.translate(_TO_LINK)
    packed = binascii.a2b_base64(letters.translate(_FROM_LINK) + "A" * (-len(letters) % 4))
    # The checksum is compared here, since zlib would refuse one that has lost a last hyphen.
    unpacker, rest, text = zlib.decompressobj(-zlib.MAX_WBITS), packed[_HEADER:], b""
    with suppress(zlib.error):
        while not unpacker.eof and (piece := unpacker.decompress(rest, _UNPACKED_AT_ONCE)):
            budget.unpack(len(piece))
            rest, text = unpacker.unconsumed_tail, text + piece
    stream = packed[: len(packed) - len(unpacker.unused_data)]
    whole = _letters(stream + zlib.adler32(text).to_bytes(4, "big"))
    return text if unpacker.eof and letters.startswith(whole.rstrip("-_")) else None


def _packed(record: str, after: str) -> str:
    """Packs the record so that no run of letters is too long for a messenger.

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
