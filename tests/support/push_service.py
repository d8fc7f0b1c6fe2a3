"""A stand-in on loopback for a browser's push service, and for the browser behind it."""

import json
import os
import re
import threading
from base64 import urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from sagetable.server.club.web_push import PushServices


class PushService:
    """An endpoint's path is its answer: a status, or `hang`."""

    def __init__(self):
        self.received = []  # each a path, the headers and the decrypted words
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._public = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self._closing = threading.Event()
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                words = service._decrypt(self.rfile.read(int(self.headers["Content-Length"])))
                service.received.append((self.path, self.headers, words))
                if self.path == "/hang":
                    service._closing.wait()
                    return
                self.send_response(int(self.path[1:]))
                self.send_header("Location", "/201")
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def as_the_only_one(self, timeout=30):
        return PushServices(re.escape(self.origin), timeout)

    def subscription(self, answer=201):
        keys = {"p256dh": self._public, "auth": self._auth}
        encoded = {name: urlsafe_b64encode(key).decode().rstrip("=") for name, key in keys.items()}
        return {"endpoint": f"{self.origin}/{answer}", "keys": encoded}

    def bodies(self):
        return [words["body"] for _, _, words in self.received]

    def close(self):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def _decrypt(self, body):
        """As RFC 8291 has a browser do it."""
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        peer = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), sender)
        info = b"WebPush: info\0" + self._public + sender
        secret = HKDF(SHA256(), 32, self._auth, info).derive(self._key.exchange(ec.ECDH(), peer))
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).removesuffix(b"\2"))
