"""The calls over HTTP: POST a JSON object to `api/NAME`, under any link."""

from functools import cached_property

from starlette.requests import Request
from starlette.responses import Response

from ...rules.errors import SuasionError
from .calls import Stale, as_json
from .openapi import KEY, describe
from .retries import Retries
from .service import NoSuchCall, Service

DESCRIPTION = "openapi.json"
STATUSES: dict[type, int] = {NoSuchCall: 404, Stale: 409}


class Endpoint:
    """One link's."""

    def __init__(self, service: Service) -> None:
        self.service, self._retries = service, Retries(service)

    @cached_property
    def _description(self) -> str:
        return as_json(describe(self.service))

    async def respond(self, request: Request, name: str) -> Response:
        try:
            if name == DESCRIPTION:
                return _only("GET", request) or _json(self._description)
            call = self.service.call_named(name)
            if refusal := _only("POST", request):
                return refusal
            given = call.read(body := await request.body())

            async def do() -> str:
                return as_json(await self.service.reply(call, given))

            if call.changes and (key := request.headers.get(KEY)) is not None:
                return _json(await self._retries.once(key, name.encode() + body, do))
            return _json(await do())
        except SuasionError as error:
            return _json(as_json({"error": str(error)}), STATUSES.get(type(error), 422))


def _only(method: str, request: Request) -> Response | None:
    if request.method == method:
        return None
    return _json(as_json({"error": f"send this as a {method}."}), 405, Allow=method)


def _json(text: str, status: int = 200, **headers: str) -> Response:
    return Response(text, status, {"Cache-Control": "no-store", **headers}, "application/json")
