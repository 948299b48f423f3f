"""Runs the charts of Harness Spec, as docs/spec/step.md describes. It does no I/O."""

from collections import deque, namedtuple

from functions import FUNCTIONS

MAX_ROUNDS = 100
MAX_QUEUED = 1000

Step = namedtuple("Step", "system effects transitions")


def is_number(value):
    return isinstance(value, (int, float)) and not isinstance(value, bool)


def same(one, other):
    """Equality as JSON has it. In Python, True == 1."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(same(one[key], other[key]) for key in one)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(same, one, other))
    return one == other and isinstance(one, bool) == isinstance(other, bool)


TESTS = {
    "isSet": lambda value: True,
    "isTrue": lambda value: value is True,
    "equals": same,
    "isOneOf": lambda value, *others: any(same(value, other) for other in others),
    "atLeast": lambda value, bound: is_number(value) and is_number(bound) and value >= bound,
    "exceeds": lambda value, bound: is_number(value) and is_number(bound) and value > bound,
}
COMBINATIONS = {"all": all, "any": any, "none": lambda results: not any(results)}


def evaluate(expression, context, event):
    if not isinstance(expression, dict):
        return expression
    if "context" in expression:
        return context.get(expression["context"])
    if "event" in expression:
        return event.get(expression["event"])
    if "record" in expression:
        return evaluate_fields(expression["record"], context, event)
    if "holds" in expression:
        return holds(expression["holds"], context, event)
    return FUNCTIONS[expression["apply"]](*(evaluate(each, context, event) for each in expression["to"]))


def evaluate_fields(fields, context, event):
    return {name: evaluate(expression, context, event) for name, expression in fields.items()}


def holds(condition, context, event):
    if "combine" in condition:
        return COMBINATIONS[condition["combine"]](holds(each, context, event) for each in condition["of"])
    operands = [evaluate(each, context, event) for each in condition["of"]]
    return operands[0] is not None and TESTS[condition["test"]](*operands)


def path_of(value):
    """From a state value, such as {"running": "asking"}, to a path, such as ("running", "asking")."""
    if isinstance(value, str):
        return (value,)
    ((name, inner),) = value.items()
    return (name, *path_of(inner))


def value_of(path):
    return path[0] if len(path) == 1 else {path[0]: value_of(path[1:])}


class Move:
    """One chart, while it begins or handles one event."""

    def __init__(self, chart, path, context, event):
        self.chart, self.path, self.context, self.event = chart, path, context, event
        self.transitions = []
        self.actions = []  # All but `set`, each with its fields and key.

    def state(self, path):
        node = self.chart["config"]
        for name in path:
            node = node["states"][name]
        return node

    def paths(self, path=()):
        yield path
        for name in self.state(path).get("states", {}):
            yield from self.paths((*path, name))

    def is_final(self):
        return self.state(self.path).get("type") == "final"

    def run(self, names):
        for action in (self.chart["actions"][name] for name in names):
            if "set" in action:
                self.context = {**self.context, **evaluate_fields(action["set"], self.context, self.event)}
            else:
                fields = evaluate_fields(action["with"], self.context, self.event)
                self.actions.append((action, fields, evaluate(action.get("key"), self.context, self.event)))

    def enter(self, target, depth):
        """Enters the states on the way to `target`, from `depth` on, and then its initial states."""
        while "initial" in self.state(target):
            target = (*target, self.state(target)["initial"])
        for length in range(depth, len(target) + 1):
            self.run(self.state(target[:length]).get("entry", []))
        self.path = target

    def choose(self, list_in):
        for length in range(len(self.path), -1, -1):
            source = self.path[:length]
            for transition in list_in(self.state(source)):
                guard = transition.get("guard")
                if guard is None or holds(self.chart["guards"][guard], self.context, self.event):
                    return source, transition
        return None

    def find(self, source, target):
        first, *rest = target.split(".")
        if first == "":
            return (*source, *rest)
        if first.startswith("#"):
            return (*next(path for path in self.paths() if self.state(path).get("id") == first[1:]), *rest)
        return (*source[:-1], first, *rest)

    def take(self, source, transition):
        self.transitions.append(transition["id"])
        self.run(transition["actions"])
        if "target" not in transition:
            return
        target = self.find(source, transition["target"])
        kept = source
        if target[: len(source)] != source:
            kept = source[:-1]
            while target[:-1][: len(kept)] != kept:
                kept = kept[:-1]
        self.enter(target, len(kept) + 1)

    def settle(self):
        for _ in range(MAX_ROUNDS + 1):
            chosen = None if self.is_final() else self.choose(lambda state: state.get("always", []))
            if chosen is None:
                return
            before = self.context
            self.take(*chosen)
            if "target" not in chosen[1] and self.context is before:
                return
        raise RuntimeError(f"the {self.chart['name']} chart does not settle")

    def begin(self):
        self.enter((), 0)
        self.settle()

    def send(self):
        if self.is_final():
            return
        chosen = self.choose(lambda state: state.get("on", {}).get(self.event["type"], []))
        if chosen:
            self.take(*chosen)
        self.settle()


def parent_of(address):
    return address.rpartition("/")[0]


def recipients(system, sender, whom):
    if whom == "descendants":
        return [address for address in system if address.startswith(sender + "/")]
    address = parent_of(sender)
    while address and whom != "parent" and system.get(address, {}).get("chart") != whom:
        address = parent_of(address)
    return [address] if address else []


class Spec:
    """`charts` is the list in charts.json. No call changes the system that it is given."""

    def __init__(self, charts):
        self.charts = {chart["name"]: chart for chart in charts}

    def begin(self, chart, context):
        return self._drain({}, (chart, chart, context))

    def step(self, system, address, event):
        return self._drain(dict(system), (address, None, event))

    def _move(self, system, address, started, fields):
        if started:
            chart = self.charts[started]
            move = Move(chart, (), {**chart["config"].get("context", {}), **fields}, {})
            move.begin()
            return move
        if address not in system:
            return None
        state = system[address]
        move = Move(self.charts[state["chart"]], path_of(state["value"]), state["context"], fields)
        move.send()
        return move

    def _drain(self, system, first):
        """An entry of the queue is an address, the chart to begin there or None, and a context or an event."""
        queue, effects, transitions = deque([first]), [], []
        for _ in range(MAX_QUEUED + 1):
            if not queue:
                return Step(system, effects, transitions)
            address, started, given = queue.popleft()
            move = self._move(system, address, started, given)
            if move is None:
                continue
            system[address] = {"chart": move.chart["name"], "value": value_of(move.path), "context": move.context}
            transitions += move.transitions
            for action, fields, key in move.actions:
                if "emit" in action:
                    effects.append({**fields, "type": action["emit"], "address": address})
                elif "start" in action:
                    suffix = f":{key}" if "key" in action else ""
                    queue.append((f"{address}/{action['start']}{suffix}", action["start"], fields))
                else:
                    event = {**fields, "type": action["event"]}
                    queue.extend((to, None, event) for to in recipients(system, address, action["tell"]))
            if move.is_final():
                for descendant in recipients(system, address, "descendants"):
                    del system[descendant]
                if parent_of(address):
                    del system[address]
        raise RuntimeError("the charts tell each other events without end")
