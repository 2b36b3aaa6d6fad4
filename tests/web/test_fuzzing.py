"""schemathesis, from each link's own description. SUASION_EXAMPLES makes it try more."""

import os
import re

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from programs import Program
from serving import serving

from suasion import operations as ops

schemathesis = pytest.importorskip("schemathesis", reason="fuzzing needs schemathesis")
EXAMPLES = int(os.environ.get("SUASION_EXAMPLES", 3))
PEOPLE = ("Isa", "Pell", "Mara", "Orrin", "Silas")
LIKELY = {
    r"actor|target|name|who|viewer|subject|teller|speaker|reader|de.*der|aggressor": PEOPLE,
    r"act|goal": ("help Mara", "harm Pell", "strike", "lend me the key"),
    r"claim": ("Pell harmed Tam",),
    r"game": ("orlo",),
    r"move": ("look", "talk to Pim"),
    r"crowd": ("Dockers",),
    r"using|against": ("charisma+presence",),
    r"secret": ("bribe",),
}
"""Real names, without which few requests would get past the first refusal."""
BRIEF = ("count", "days", "futures", "samples", "turns")


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    pytest.importorskip("nicegui", reason="serving needs the web extra")
    folder = tmp_path_factory.mktemp("fuzzed")
    with ops.new_campaign("town", folder / "a.campaign", 1) as campaign, campaign.action("") as at:
        ops.set_trait(at, "isa", "pc", "true")
    with serving(folder, campaign.path) as running:
        yield running


@pytest.mark.parametrize("guest", ["GM", "Isa Quill", "Solo play"])
def test_no_request_is_a_server_error_and_every_reply_is_as_described(own_server, guest):
    from schemathesis.checks import not_a_server_error
    from schemathesis.specs.openapi.checks import response_schema_conformance

    program, done = Program(own_server.links[guest]), set()
    schema = schemathesis.openapi.from_dict(program.description())
    program.send("start", game="orlo", seed=1)
    for operation in (each.ok() for each in schema.get_all_operations()):
        modes = schemathesis.GenerationMode if EXAMPLES > 3 else [None]
        ways = [{"generation_mode": mode} if mode else {} for mode in modes]

        @settings(
            max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
        )
        @given(st.one_of(*(operation.as_strategy(**way) for way in ways)), st.randoms())
        def sent(case, rng):
            if isinstance(case.body, dict):
                case.body = made_likely(case.body, case.operation.definition.raw, rng)
            checks = [not_a_server_error, response_schema_conformance]
            if case.call_and_validate(f"{program.link}api", checks=checks).status_code == 200:
                done.add(case.path)

        sent()
        program.send("drop_scene")
    assert len(done) > len(schema) / 4
    assert own_server.errors.read_text() == ""


def made_likely(body, operation, rng):
    inputs = operation["requestBody"]["content"]["application/json"]["schema"]["properties"]
    body = body | {key: 2 for key in BRIEF if key in inputs}
    for key, value in body.items():
        for pattern, words in LIKELY.items():
            if isinstance(value, str) and re.fullmatch(pattern, key) and rng.random() < 0.9:
                body[key] = rng.choice(words)
    return body
