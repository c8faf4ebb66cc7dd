"""A tablet that speaks to the children's server over a real socket, as its page would."""

import json

from websockets.sync.client import connect

from giza_widget.board.view import SLICE_TRAITS
from tests.school import Tablet

OPENING = {"method": "init", "data": {".clientdata_output_widget_hidden": False}}


def socket_of(link):
    return connect(f"ws{link.removeprefix('http')}websocket/", proxy=None)


class TabletOnWire(Tablet):
    def __init__(self, socket):
        super().__init__()
        self.socket, self.state, self.comm = socket, {}, None
        self.heard = []
        socket.send(json.dumps(OPENING))
        self.wait_for(lambda: self.comm)

    def send(self, data):
        message = json.dumps({"content": {"comm_id": self.comm, "data": data}, "buffers": []})
        self.socket.send(
            json.dumps({"method": "update", "data": {"shinywidgets_comm_send": message}})
        )

    def deliver(self, message):
        self.send({"method": "custom", "content": message})
        self.wait_for(lambda: self.state["_received"] == message["serial"])

    def wait_for(self, holds):
        while not holds():
            self.heard.append(self.socket.recv(30))
            for text in json.loads(self.heard[-1]).get("custom", {}).values():
                content = json.loads(text)["content"]
                state = content["data"].get("state", {})
                self.comm = content["comm_id"] if "_desk" in state else self.comm
                is_json = {"_desk", "_scenery", *SLICE_TRAITS.values()}.__contains__
                self.state |= {
                    it: json.loads(to) if is_json(it) else to for it, to in state.items()
                }
