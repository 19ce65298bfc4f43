"""A loopback server that behaves like a strict static host: gzip, and the CSP."""

import gzip
import mimetypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import unquote, urlsplit

CSP = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data: blob:; worker-src 'self' blob:"
)
_TYPES = {
    ".webp": "image/webp",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
}


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, site: Path, port: int = 0, csp: str | None = CSP, max_age: int = 0) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.site, self.csp = site.resolve(), csp
        self.cache_control = f"max-age={max_age}" if max_age else "no-cache"
        self.address = f"http://127.0.0.1:{self.server_port}/"

    @contextmanager
    def running(self) -> Iterator[str]:
        """Serves in the background, and gives the address."""
        Thread(target=self.serve_forever, daemon=True).start()
        try:
            yield self.address
        finally:
            self.shutdown()
            self.server_close()

    def file_at(self, path: str) -> Path | None:
        name = path.lstrip("/") + ("index.html" if path.endswith("/") else "")
        file = (self.site / name).resolve()
        return file if file.is_relative_to(self.site) and file.is_file() else None

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(error := sys.exception(), ConnectionError):  # a closed tab is no news
            print(f"A request failed: {error!r}", file=sys.stderr)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self.wfile.write(self._answer())

    def do_HEAD(self) -> None:
        self._answer()

    def log_message(self, format: str, *args: object) -> None:
        return

    def _answer(self) -> bytes:
        """Sends the headers, and returns the body."""
        file = self.server.file_at(unquote(urlsplit(self.path).path))
        if file is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        self.send_response(HTTPStatus.OK)
        if "gzip" in self.headers.get("Accept-Encoding", ""):
            body = _gzipped(file, file.stat().st_mtime_ns)
            self.send_header("Content-Encoding", "gzip")
        else:
            body = file.read_bytes()
        kind = _TYPES.get(file.suffix) or mimetypes.guess_type(file)[0]
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", self.server.cache_control)
        self.send_header("Access-Control-Allow-Origin", "*")  # for embeds in a sandbox
        if self.server.csp:
            self.send_header("Content-Security-Policy", self.server.csp)
        self.end_headers()
        return body


@lru_cache(maxsize=256)
def _gzipped(file: Path, version: int) -> bytes:
    return gzip.compress(file.read_bytes(), 6)
