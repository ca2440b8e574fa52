"""The same requests through the command line, the server, the npm package and this one.

`JAULA` names the program, and the working folder has the npm package installed.
"""

import dataclasses
import json
import os
import subprocess
import urllib.error
import urllib.request

import pytest

import jaula

KILLER = jaula.generate("killer", grade="medium", seed=5).to_dict() | {"id": "año"}
FAULTY = KILLER | {
    "cages": [KILLER["cages"][0] | {"sum": KILLER["cages"][0]["sum"] + 1}, *KILLER["cages"][1:]]
}
OPEN = {"givens": "12.4.4....43...."}
REQUESTS = [
    ("solve", KILLER, {}),
    ("solve", OPEN, {"limit": 5}),
    ("solve", ".Lockout~4~R1C1~R1C2", {"lang": "es"}),
    ("count", {"size": 6}, {}),
    ("count", {"size": 6}, {"shard": "2/3"}),
    ("count", {"size": 4}, {"limit": 7, "rules": ["diagonals"]}),
    ("estimate", {"size": 6}, {"seed": 3}),
    ("candidates", OPEN, {}),
    ("check", FAULTY, {"lang": "es"}),
    ("explain", KILLER, {"lang": "es"}),
    ("explain", KILLER, {"method": "cleanup"}),
    ("hint", KILLER, {"entries": "11".ljust(81, ".")}),
    ("grade", KILLER, {}),
    ("convert", KILLER, {"to": "sudokupad"}),
    ("render", KILLER, {"format": "svg", "solutions": True}),
    ("generate", "hyper-killer", {"grade": "hard", "seed": 9}),
]
NODE = """
import * as jaula from "jaula";
const [route, puzzle, options] = JSON.parse(process.argv[1]);
const answer = await jaula[route](puzzle, options).catch(({ message }) => ({ error: message }));
console.log(JSON.stringify(answer.buffer ? { text: Buffer.from(answer).toString() } : answer));
"""


@pytest.fixture(scope="module")
def server():
    with subprocess.Popen(
        [os.environ["JAULA"], "serve", "--port", "0"], stdout=subprocess.PIPE
    ) as run:
        yield run.stdout.readline().decode().strip()
        run.kill()


def by_server(url, route, puzzle, options):
    body = json.dumps({"kind" if route == "generate" else "puzzle": puzzle} | options).encode()
    try:
        response = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
            f"{url}api/{route}", body
        )
    except urllib.error.HTTPError as refusal:
        response = refusal
    return {"text": response.read().decode()} if route == "render" else json.load(response)


def by_node(*request):
    return json.loads(
        subprocess.check_output(["node", "--input-type=module", "-e", NODE, json.dumps(request)])
    )


def by_command_line(route, puzzle, options, picture):
    words = [os.environ["JAULA"], *(["count", "--estimate"] if route == "estimate" else [route])]
    words += [puzzle if isinstance(puzzle, str) else json.dumps(puzzle), "--json"]
    for key, value in ({"lang": "en"} | options).items():
        value = ",".join(value) if isinstance(value, list) else value
        words += (
            ["-o", picture]
            if key == "format"
            else [f"--{key}"]
            if value is True
            else [f"--{key}={value}"]
        )
    printed = subprocess.run(words, check=False, capture_output=True, text=True).stdout
    if route in ("render", "convert"):
        return {"text": picture.read_text() if route == "render" else printed.strip()}
    return json.loads(printed)


def by_python(route, puzzle, options):
    try:
        answer = getattr(jaula, route)(puzzle, **options)
    except jaula.PuzzleError as refusal:
        return {"error": str(refusal)}
    if isinstance(answer, (str, bytes)):
        return {"text": answer.decode() if route == "render" else answer}
    data = answer.to_dict() if route == "generate" else dataclasses.asdict(answer)
    data = json.loads(json.dumps(data, default=jaula.Puzzle.to_dict))
    # A count is an integer here, and a hint's stages are a list.
    return {
        key: str(value) if key == "count" else value
        for key, value in data.items()
        if key != "stages"
    }


def is_within(part, whole):
    """Whether each field of `part` is in `whole`, where a missing one counts as None."""
    if isinstance(part, dict) and isinstance(whole, dict):
        return all(is_within(value, whole.get(key)) for key, value in part.items())
    if isinstance(part, list) and isinstance(whole, list):
        return len(part) == len(whole) and all(map(is_within, part, whole))
    return part == whole


@pytest.mark.parametrize(("route", "puzzle", "options"), REQUESTS)
def test_every_door_gives_the_same_answer(server, tmp_path, route, puzzle, options):
    expected = by_server(server, route, puzzle, options)
    assert ("error" in expected) == (puzzle == ".Lockout~4~R1C1~R1C2"), expected
    assert by_node(route, puzzle, options) == expected
    for answer in (
        by_command_line(route, puzzle, options, tmp_path / "a.svg"),
        by_python(route, puzzle, options),
    ):
        assert answer and is_within(answer, expected), (answer, expected)
