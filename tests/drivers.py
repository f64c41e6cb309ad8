"""Debian's Firefox and WebKit, which Playwright cannot drive. Both take WebDriver's commands, each in its own way."""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from http.client import HTTPConnection

LOOPBACK = "127.0.0.1"


def until(attempt, seconds=30):
    deadline = time.monotonic() + seconds
    while True:
        try:
            if found := attempt():
                return found
        except ConnectionError:
            pass
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)


class Driven:
    """`send` takes a command's name for Marionette, its path for WebDriver, and its parameters."""

    def __init__(self, send):
        self.send = send

    def open(self, address):
        for url in ("about:blank", address):
            self.send("Navigate", "url", {"url": url})
        until(lambda: self.value("document.body.classList.contains('ready')"))

    def value(self, expression):
        return self.send("ExecuteScript", "execute/sync", {"script": f"return {expression}", "args": []})

    def text(self, selector):
        return self.value(f"document.querySelector('{selector}').textContent")

    def in_view(self, selector):
        box = self.value(f"document.querySelector('{selector}').getBoundingClientRect().toJSON()")
        return box["height"] > 0 and box["top"] >= -1 and box["bottom"] <= self.value("innerHeight") + 1

    def drag(self, *selectors):
        """With one selector, it is a click."""
        self.value(f"document.querySelector('{selectors[0]}').scrollIntoView({{block: 'center'}})")
        boxes = [self.value(f"document.querySelector('{it}').getBoundingClientRect().toJSON()") for it in selectors]
        first, *rest = (
            {"type": "pointerMove", "x": int(it["x"] + it["width"] / 2), "y": int(it["y"] + it["height"] / 2)}
            for it in boxes
        )
        actions = [first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
        self.send("PerformActions", "actions", {"actions": [{"type": "pointer", "id": "mouse", "actions": actions}]})

    def press(self, keys):
        actions = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.send("PerformActions", "actions", {"actions": [{"type": "key", "id": "keys", "actions": actions}]})


def _free_port():
    with socket.create_server((LOOPBACK, 0)) as server:
        return server.getsockname()[1]


@contextmanager
def _running(words, home):
    hidden = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(words, env=os.environ | {"HOME": str(home)}, start_new_session=True, **hidden)
    try:
        yield
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@contextmanager
def firefox(program, home):
    port = _free_port()
    (home / "user.js").write_text(f'user_pref("marionette.port", {port});')
    with (
        _running([program, "--headless", "--marionette", "--profile", home], home),
        until(lambda: socket.create_connection((LOOPBACK, port), 60), 60) as connection,
        connection.makefile("rb") as stream,
    ):

        def received():
            return json.loads(stream.read(int(b"".join(iter(lambda: stream.read(1) or b":", b":")))))

        def send(name, _, parameters):
            message = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
            connection.sendall(b"%d:%s" % (len(message), message))
            *_, error, result = received()
            assert not error, error
            return (result or {}).get("value")

        received()
        send("NewSession", "", {})
        yield Driven(send)


@contextmanager
def webkit(program, home):
    port = _free_port()

    def post(path, parameters):
        connection = HTTPConnection(LOOPBACK, port, timeout=60)
        connection.request("POST", path, json.dumps(parameters))
        response = connection.getresponse()
        value = json.load(response)["value"]
        connection.close()
        assert response.status == 200, value
        return value

    with _running(["xvfb-run", "--auto-servernum", program, f"--port={port}"], home):
        session = until(lambda: post("/session", {"capabilities": {}}), 60)["sessionId"]
        yield Driven(lambda _, path, parameters: post(f"/session/{session}/{path}", parameters))
