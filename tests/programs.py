"""A program on a link, and an assistant on MCP's own client."""

import json
import os
import sys
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

DIRECT = build_opener(ProxyHandler({}))


class Caller:
    def play_out(self, reply, option=None):
        """With what is suggested, or else the option in this place."""
        while step := reply.get("pending"):
            key = "" if option is None else step["options"][option]["key"]
            reply = self("answer", step=step["id"], answer=key)
        return reply


class Program(Caller):
    def __init__(self, link):
        self.link = link

    def __call__(self, name, /, **arguments):
        status, reply = self.send(name, **arguments)
        assert status == 200, reply
        return reply

    def send(self, name, /, key="", **arguments):
        return self.post(name, json.dumps(arguments).encode(), key)

    def post(self, name, body, key=""):
        request = Request(f"{self.link}api/{name}", body, {"Idempotency-Key": key} if key else {})
        try:
            with DIRECT.open(request) as response:
                return response.status, json.load(response)
        except HTTPError as refusal:
            with refusal:
                is_json = refusal.headers.get_content_type() == "application/json"
                return refusal.code, json.load(refusal) if is_json else {}

    def description(self):
        return self.post("openapi.json", None)[1]


class Assistant(Caller):
    def __init__(self, portal, client):
        self.portal, self.client = portal, client

    def __call__(self, name, /, **arguments):
        result = self.portal.call(self.client.call_tool, name, arguments)
        if result.is_error:
            raise ValueError(result.content[0].text)
        return json.loads(result.content[0].text)

    def tools(self):
        return self.portal.call(self.client.list_tools).tools


@contextmanager
def assisting(*args, server=None):
    """`suasion mcp` in a process of its own, or else this `server`."""
    from anyio.from_thread import start_blocking_portal
    from mcp import Client, StdioServerParameters, stdio_client

    words = ["-m", "suasion", "mcp", *map(str, args)]
    command = StdioServerParameters(command=sys.executable, args=words, env=dict(os.environ))
    client = Client(server or stdio_client(command, sys.__stderr__))
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(client) as opened:
        yield Assistant(portal, opened)
