"""A loopback relay in front of a test's own server, which the test can take down and bring back."""

import socket
import socketserver
import threading
from contextlib import suppress


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), _Pipe)
        self.target, self.up, self.clients = target, True, []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def verify_request(self, request, client_address):
        return self.up

    def go_down(self):
        self.up = False
        while self.clients:
            with suppress(OSError):
                self.clients.pop().shutdown(socket.SHUT_RDWR)

    def server_close(self):
        self.go_down()
        self.shutdown()
        super().server_close()


class _Pipe(socketserver.BaseRequestHandler):
    def handle(self):
        self.server.clients.append(self.request)
        with socket.create_connection(self.server.target) as target:
            threading.Thread(target=_copy, args=(target, self.request), daemon=True).start()
            _copy(self.request, target)


def _copy(source, destination):
    with suppress(OSError):
        while data := source.recv(65536):
            destination.sendall(data)
        destination.shutdown(socket.SHUT_RDWR)
