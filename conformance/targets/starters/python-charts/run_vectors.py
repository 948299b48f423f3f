"""Plays the test vectors against the interpreter: python3 run_vectors.py [STEP_VECTORS.json ...]"""

import json
import sys
from pathlib import Path

from functions import FUNCTIONS
from interpreter import Spec, holds, same

HERE = Path(__file__).parent


def read(path, key):
    try:
        content = json.loads(Path(path).read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        sys.exit(f"{path}: {error}")
    if not isinstance(content, dict) or key not in content:
        sys.exit(f'{path}: it has no "{key}". Use the files in docs/spec/ of the harness-spec package.')
    if content.get("version") != 1:
        sys.exit(f"{path}: this program reads version 1 of the format")
    return content


def expect(what, wanted, found):
    if not same(wanted, found):
        raise AssertionError(f"{what} should be {json.dumps(wanted)}, and is {json.dumps(found)}")


def play(spec, vector):
    system = {}
    for number, wanted in enumerate(vector["steps"]):
        if number == 0:
            step = spec.begin(vector["chart"], vector["context"])
        else:
            step = spec.step(system, wanted["address"], wanted["event"])
        expect(f"step {number}: transitions", wanted["transitions"], step.transitions)
        expect(f"step {number}: effects", wanted["effects"], step.effects)
        states = {address: state["value"] for address, state in step.system.items()}
        expect(f"step {number}: states", wanted["states"], states)
        for address, state in step.system.items():
            before = system.get(address, spec.charts[state["chart"]]["config"]).get("context", {})
            context = {**before, **wanted["changed"].get(address, {})}
            expect(f"step {number}: the context of {address}", context, state["context"])
        system = step.system


def test_operator(vector):
    expect("the result", vector["gives"], holds(vector["condition"], {}, {}))


def call(name, vector):
    expect("the result", vector["gives"], FUNCTIONS[name](*vector["given"]))


def cases(files):
    calls = read(HERE / "function-vectors.json", "functions")
    for vector in calls["operators"]:
        yield json.dumps(vector["condition"]), test_operator, [vector]
    for name, function in calls["functions"].items():
        for vector in function["vectors"] if function["used_by_charts"] else []:
            yield f"{name}{json.dumps(vector['given'])}", call, [name, vector]
    spec = Spec(read(HERE / "charts.json", "charts")["charts"])
    for file in files:
        for vector in read(file, "vectors")["vectors"]:
            yield vector["name"], play, [spec, vector]


def main():
    passed = failed = 0
    for name, check, arguments in cases(sys.argv[1:] or [HERE / "loop-vectors.json"]):
        try:
            check(*arguments)
            passed += 1
        except Exception as error:  # A crash in one vector should not hide the others.
            failed += 1
            print(f"FAILED {name}: {type(error).__name__}: {error}")
    print(f"{passed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
