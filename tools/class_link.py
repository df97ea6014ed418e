"""A server that can crash and start again, and scripted pupils who send what a browser would."""

import json
import re
import sys
import uuid
from types import SimpleNamespace

import requests
import websocket

import dcode
from tools.harness import Server, first_card

LESSON = "00-start-here.ipynb"
CARD = first_card("00")
PATIENCE = 600


def start(*arguments, port, before=""):
    """`dcode serve`, which is expected on `port`. `before` is Python that its process runs first."""
    script = f"{before}\nimport sys\nfrom dcode.cli import main\nsys.exit(main())"
    server = Server([sys.executable, "-c", script, "serve", "--no-browser", *arguments], port)
    server.token = re.search(r"token=(\w+)", server.log)[1]
    return server


def moves():
    """The boards on the way to the answer: each die is put down at 1 and turned up to its number."""
    answer, squares = dcode.solve(CARD).solutions()[0], {}
    for square, die in answer.squares.items():
        for number in range(1, die.number + 1):
            squares[square] = die._replace(number=number)
            yield dcode.Board(dict(squares), (None,) * CARD.circles).to_json()
    yield answer.to_json()


def arrive(server):
    """A browser that has given the code."""
    web = requests.Session()
    web.trust_env = False
    web.get(f"{server.url}/?token={server.token}", timeout=PATIENCE)
    return web


def say_who(server, web, **form):
    form["_xsrf"] = web.cookies["_xsrf"]
    return web.post(f"{server.url}/name", data=form, timeout=PATIENCE, allow_redirects=False)


def sign_in(server, name):
    """A browser that has given the code and a name."""
    say_who(server, web := arrive(server), name=name).raise_for_status()
    return web


def orders(server, web, lesson=LESSON, screen=1):
    """What a pupil's page asks for every second."""
    query = {"lesson": lesson, "screen": screen}
    return web.get(f"{server.url}/orders", params=query, timeout=PATIENCE).json()


def open_lesson(server, web, lesson=LESSON):
    return web.get(f"{server.url}/lessons/{lesson}", timeout=PATIENCE)


def join(server, name, web=None, lesson=LESSON):
    """Open the lesson, and return the kernel's socket and the first widget's id: in LESSON, a board's."""
    web = web or sign_in(server, name)
    return connect(server, web, open_lesson(server, web, lesson).text)


def connect(server, web, page):
    kernel, board = (re.search(rf'"{key}": "([\w-]+)"', page)[1] for key in ("kernelId", "model_id"))
    address = f"{server.url.replace('http', 'ws')}/api/kernels/{kernel}/channels?session_id={uuid.uuid4()}"
    cookies = "; ".join(f"{cookie.name}={cookie.value}" for cookie in web.cookies)
    # Checking the text in Python, as a browser would not, takes longer than the server takes to send it.
    options = {"cookie": cookies, "http_no_proxy": ["127.0.0.1"], "skip_utf8_validation": True}
    return websocket.create_connection(address, PATIENCE, **options), board


def _tell(socket, kind, content, **metadata):
    header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "", "username": "", "version": "5.3"}
    message = {"header": header, "parent_header": {}, "metadata": metadata, "content": content}
    socket.send(json.dumps({"channel": "shell", **message}))


def widgets(socket):
    """The state of every widget, by its id, which a page asks for before it draws them."""
    comm = {"comm_id": uuid.uuid4().hex}
    _tell(socket, "comm_open", comm | {"target_name": "jupyter.widget.control", "data": {}}, version="1.0.0")
    _tell(socket, "comm_msg", comm | {"data": {"method": "request_states"}})
    while "states" not in (data := json.loads(socket.recv())["content"].get("data", {})):
        pass
    return {widget: model["state"] for widget, model in data["states"].items()}


def send(socket, board, dice):
    """Make a move, and wait for the board to say that it has answered."""
    ticket = uuid.uuid4().hex
    gesture = {"gesture": "move", "arguments": {"board": dice}, "ticket": ticket}
    _tell(socket, "comm_msg", {"comm_id": board, "data": {"method": "custom", "content": gesture}})
    while ticket not in json.dumps(json.loads(socket.recv())["content"]):
        pass


def start_at_the_desk(desk, lesson):
    """Press Start class on a page that shows the desk. Returns where the link is, as a server would say."""
    desk.locator(".lead-form").get_by_label("Lesson").select_option(lesson)
    desk.get_by_role("button", name="Start class").click()
    address, code = (desk.locator(f'[data-is="{what}"]').inner_text() for what in ("address", "code"))
    return SimpleNamespace(url=f"http://{address}", token=code.replace(" ", ""))
