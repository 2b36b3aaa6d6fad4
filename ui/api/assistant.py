"""The calls as MCP tools, for a language model that narrates what the rules decide."""

import json
from collections.abc import Collection, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

import mcp_types as types
import yaml
from attrs import evolve
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from ...npcs.sheets.names import EVERYONE
from ...rules.errors import SuasionError, unknown
from ...table.engine.event import Event
from .calls import Call, as_json
from .replies import Reply
from .service import Service

ROLES = yaml.safe_load(Path(__file__).with_name("assistant.yaml").read_text("utf-8"))
"""For each kind of caller: what the model is told, and its tools with their advice."""


def server_for(service: Service, role: str) -> Server[Any]:
    advice: dict[str, Any] = ROLES[role]["tools"]
    tools = [_tool(service.calls[name], **each or {}) for name, each in advice.items()]

    async def list_tools(*_: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=tools)

    async def call_tool(_: object, asked: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            if asked.name not in advice:
                raise unknown("tool", asked.name, advice)
            call = service.calls[asked.name]
            reply = await service.reply(call, call.read(json.dumps(asked.arguments or {})))
        except SuasionError as error:
            return types.CallToolResult(content=[types.TextContent(text=str(error))], is_error=True)
        gives = (advice[asked.name] or {}).get("gives", ())
        text = as_json(_in_brief(reply, gives, service.party))
        return types.CallToolResult(content=[types.TextContent(text=text)])

    return Server(
        "suasion",
        version=version("suasion"),
        instructions=ROLES[role]["instructions"].format(name=service.title),
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


async def serve(service: Service, role: str) -> None:
    """On standard input and output, until they close."""
    server = server_for(service, role)
    async with stdio_server() as (heard, said):
        await server.run(heard, said, server.create_initialization_options())


def _tool(
    call: Call, when: str = "", takes: dict[str, str] | None = None, gives: object = ()
) -> types.Tool:
    """A model is offered only the arguments that it `takes`, with better words where given."""
    schema = call.schema()
    if takes is not None:
        every = schema["properties"]
        told = {name: {"description": words} if words else {} for name, words in takes.items()}
        schema["properties"] = {name: every[name] | words for name, words in told.items()}
    return types.Tool(
        name=call.name,
        description=" ".join(f"{call.description} {when}".split()),
        input_schema=schema,
        annotations=types.ToolAnnotations(read_only_hint=not call.changes, open_world_hint=False),
    )


def _in_brief(reply: Reply, keys: Collection[str], party: Sequence[str]) -> dict[str, Any]:
    """A model pays for each word, so dice, bookkeeping and what is empty are left out."""
    result, waiting = reply.result, reply.pending
    if keys:
        told = {*result["headlines"], *result["held"]}
        result = {key: result[key] for key in keys}
        result["events"] = [each for each in result["events"] if each["number"] in told]
    events = [_event(e, party) for e in reply.events if e.kind != "roll" and not e.IS_DETAIL]
    brief: dict[str, Any] = {
        "events": events,
        "pending": waiting and evolve(waiting, other_keys=()),
    }
    brief |= {"is_waiting": True} if reply.is_waiting and not waiting else {}
    whole = json.loads(as_json(brief | {"action": reply.action, "result": result}))
    return _without_blanks(whole) or {"result": "Done. There is nothing to tell."}


def _without_blanks(data: Any) -> Any:
    if isinstance(data, dict):
        kept = (key for key in data if key == "who" or data[key] not in (None, "", [], {}))
        return {key: _without_blanks(data[key]) for key in kept}
    return [*map(_without_blanks, data)] if isinstance(data, list) else data


def _event(event: Event, party: Sequence[str]) -> dict[str, Any]:
    """A player who saw less than the GM, such as a lie or a mask, is given words of its own."""
    text, is_public = event.text, EVERYONE in event.witnesses
    words = {name: seen.text for name in party if (seen := event.seen_by(name))}
    otherwise = {name: each for name, each in words.items() if each != text}
    seen_by = [name for name in (party if is_public else event.witnesses) if name not in otherwise]
    return {
        "text": text,
        "seen_by": EVERYONE if is_public and not otherwise else seen_by,
        "seen_as": otherwise,
        "why": " ".join(event.reasons.reasons),
    }
