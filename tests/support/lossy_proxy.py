"""A proxy on loopback that loses answers."""

import select
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress


@contextmanager
def losing_first_answers(port, *requests):
    """Gives its URL, and the `requests` not yet seen. Each is part of a request's first line.

    The first time that one is sent, the server carries it out, and the client hears nothing.
    """
    unseen = list(requests)

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            client, is_lost = self.request, False
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as server:
                while True:
                    [source, *_], _, _ = select.select([client, server], [], [])
                    data = source.recv(65536)
                    if not data or (source is server and is_lost):
                        return
                    for each in unseen if source is client else ():
                        if each in data.partition(b"\r\n")[0]:
                            unseen.remove(each)
                            is_lost = True
                    (server if source is client else client).sendall(data)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as proxy:
        proxy.daemon_threads = True
        threading.Thread(target=proxy.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{proxy.server_address[1]}", unseen
        finally:
            proxy.shutdown()
